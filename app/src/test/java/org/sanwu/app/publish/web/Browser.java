package org.sanwu.app.publish.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Headless Chromium with the screen of a phone, driven through a ChromeDriver of its own. */
public class Browser implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("started successfully on port (\\d+)");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String address;

    /** Skips the test where there is no browser, unless window tests are required. */
    Browser(Path scratch) throws IOException, InterruptedException {
        Optional<Path> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<Path> chromedriver = onPath("chromedriver");
        assumeTrue((chromium.isPresent() && chromedriver.isPresent()) || Boolean.getBoolean("gui.required"));
        Path log = scratch.resolve("chromedriver.log");
        driver = new ProcessBuilder(chromedriver.orElseThrow().toString(), "--port=0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean started = false;
        try {
            address = "http://127.0.0.1:" + port(log) + "/session";
            address += "/" + field("sessionId", post("", capabilities(chromium.orElseThrow(), scratch)));
            started = true;
        } finally {
            if (!started) stop();
        }
    }

    private static Optional<Path> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(dir -> Path.of(dir, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    private String port(Path log) throws IOException, InterruptedException {
        for (int waited = 0; waited < 600 && driver.isAlive(); waited++) {
            Matcher port = PORT.matcher(Files.readString(log));
            if (port.find()) return port.group(1);
            Thread.sleep(50);
        }
        throw new AssertionError("ChromeDriver did not start: " + Files.readString(log));
    }

    private static Object capabilities(Path chromium, Path scratch) {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + scratch.resolve("profile")));
        // Chromium refuses to run as root with its sandbox.
        if (System.getProperty("user.name").equals("root")) flags.add("--no-sandbox");
        Object phone = Json.object(
                "deviceMetrics", Json.object("width", 390, "height", 720, "pixelRatio", 1.5, "touch", true));
        Object options = Json.object("binary", chromium.toString(), "args", flags, "mobileEmulation", phone);
        return Json.object(
                "capabilities",
                Json.object(
                        "alwaysMatch",
                        Json.object("goog:chromeOptions", options, "timeouts", Json.object("script", 110_000))));
    }

    public void open(Path page) {
        post("/url", Json.object("url", page.toUri()));
    }

    /** Taps the element that a CSS selector finds; it fails if something else lies over it. */
    void tap(String selector) {
        post(element(selector) + "/click", Map.of());
    }

    void type(String selector, String text) {
        post(element(selector) + "/value", Json.object("text", text));
    }

    private String element(String selector) {
        return "/element/"
                + field(
                        "element-[-0-9a-f]+",
                        post("/element", Json.object("using", "css selector", "value", selector)));
    }

    /** The browser's own Back. */
    void back() {
        post("/back", Map.of());
    }

    /** Opens an empty tab and turns to it; returns the tab that was left. */
    String newTab() {
        String left = field("value", send(request("/window").GET()));
        turnTo(field("handle", post("/window/new", Json.object("type", "tab"))));
        return left;
    }

    void turnTo(String tab) {
        post("/window", Json.object("handle", tab));
    }

    void resize(int width, int height) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Json.object("width", width, "height", height, "deviceScaleFactor", 1.5, "mobile", true));
    }

    /** In the pages that are opened from now on in this tab. */
    void switchOffScripts() {
        devTools("Emulation.setScriptExecutionDisabled", Json.object("value", true));
    }

    /** In the pages that are opened from now on in this tab. */
    void switchOffStorage() {
        String refusal = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })";
        devTools("Page.addScriptToEvaluateOnNewDocument", Json.object("source", refusal));
    }

    private void devTools(String command, Object parameters) {
        post("/goog/cdp/execute", Json.object("cmd", command, "params", parameters));
    }

    /** Whether all of an element can be seen without scrolling. */
    boolean shows(String selector) {
        return Boolean.parseBoolean(evaluate("""
                (found => {
                  const box = found.getBoundingClientRect();
                  return box.height > 0 && box.right <= innerWidth && [box.top + 2, box.bottom - 2]
                    .every(y => found.contains(document.elementFromPoint(box.left + box.width / 2, y)));
                })(document.querySelector("%s"))""".formatted(selector)));
    }

    /** The value of a JavaScript expression, as text. */
    String evaluate(String expression) {
        String script = "return encodeURIComponent(" + expression + ")";
        String encoded = field("value", post("/execute/sync", Json.object("script", script, "args", List.of())));
        return java.net.URLDecoder.decode(encoded, StandardCharsets.UTF_8);
    }

    /** What can be read in an element. */
    String text(String selector) {
        return evaluate("document.querySelector(\"" + selector + "\").innerText");
    }

    public void screenshot(String name) throws IOException {
        Path file = Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png");
        Files.write(
                file,
                Base64.getDecoder()
                        .decode(field("value", send(request("/screenshot").GET()))));
    }

    private String post(String path, Object body) {
        return send(request(path).POST(HttpRequest.BodyPublishers.ofString(Json.of(body))));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(2));
    }

    private String send(HttpRequest.Builder request) {
        HttpResponse<String> response = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return response.body();
    }

    private static String field(String name, String json) {
        Matcher value = Pattern.compile("\"" + name + "\":\"([^\"]*)\"").matcher(json);
        assertThat(value.find()).as(name).isTrue();
        return value.group(1);
    }

    @Override
    public void close() {
        try {
            send(request("").DELETE());
        } finally {
            stop();
        }
    }

    private void stop() {
        driver.descendants().forEach(ProcessHandle::destroyForcibly);
        driver.destroyForcibly().onExit().join();
    }
}
