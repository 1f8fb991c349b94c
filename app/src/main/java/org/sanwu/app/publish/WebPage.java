package org.sanwu.app.publish;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/** A lesson as one HTML file that needs no network, in which a pupil steps through the moves and answers questions. */
public final class WebPage {
    private final Lesson lesson;
    private final Language language;
    private final Wording wording;
    private final Judge judge;
    private final Album album = new Album();
    private final List<Object> nodes = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();
    private final StringBuilder asked = new StringBuilder();

    private WebPage(Lesson lesson, Language language, Judge judge) {
        this.lesson = lesson;
        this.language = language;
        this.judge = judge;
        wording = new Wording(language);
    }

    public static String of(Lesson lesson, Language language, Values values) {
        WebPage page = new WebPage(lesson, language, new Judge(values));
        for (Lesson.Section section : lesson.sections()) {
            for (Chapter chapter : section.chapters()) page.add(section, chapter);
        }
        return page.document(page.data(values.monitor()));
    }

    private void add(Lesson.Section section, Chapter chapter) {
        Map<MovePath, Integer> numbers = new HashMap<>();
        starts.add(nodes.size());
        for (Place place : chapter.top().walk()) numbers.put(place.path(), nodes.size() + numbers.size());
        for (Place place : chapter.top().walk()) {
            Map<Move, Integer> children = new LinkedHashMap<>();
            for (Place child : place.children())
                children.put(child.move(), Objects.requireNonNull(numbers.get(child.path())));
            String opening = place.isRoot() ? opening(section, chapter) : "";
            Map<String, Object> node = Json.object(
                    "chapter", section.number(),
                    "parent",
                            place.isRoot()
                                    ? -1
                                    : Objects.requireNonNull(
                                            numbers.get(place.parent().path())),
                    "children", children.values(),
                    "move", Wording.move(place),
                    "turn", wording.turn(place),
                    "text", opening + Markdown.html(wording.comment(place)),
                    "caption",
                            Markdown.html(Figure.of(place.annotations())
                                    .map(Figure::caption)
                                    .orElse("")),
                    "picture", album.add(Illustrations.of(place)));
            Question.at(place).ifPresent(question -> {
                AnswerKey key = AnswerKey.of(place, question, judge);
                node.put("question", new WebQuestion(place, question, key, wording, album).fields(children));
                asked.append(nodes.size()).append(place.position());
            });
            nodes.add(node);
        }
    }

    private String opening(Lesson.Section section, Chapter chapter) {
        if (nodes.isEmpty()) return Markdown.html(lesson.description());
        boolean further =
                !chapter.equals(section.chapters().get(0)) && !chapter.title().isBlank();
        return further ? new Html().element("h4", "part", chapter.title()).toString() : "";
    }

    private String data(Monitor monitor) {
        Map<String, Object> data = Json.object(
                // The browser's record of solved questions holds for as long as the questions are the same.
                "key", "sanwu-" + digest(lesson.title() + asked), "words", words(), "starts", starts, "nodes", nodes);
        data.putAll(album.paint(new DiagramPainter(DiagramStyle.LIGHT, language), monitor));
        return Json.of(data);
    }

    private Map<String, Object> words() {
        return Json.object(
                "next", language.text("publish.next"),
                "resume", language.text("publish.resume"),
                "retry", language.text("publish.retry"),
                "hint", language.text("publish.hint"),
                "reveal", language.text("publish.reveal"),
                "pass", language.text("publish.pass"),
                "how", language.text("publish.how"),
                "take", language.text("publish.chooseTake"),
                "illegal", language.text("publish.illegal"),
                "variations", language.text("publish.variations"),
                "score", language.text("publish.score", "%1", "%2"));
    }

    private String document(String data) {
        String script = Html.resource("page.js");
        Html chapters = new Html();
        for (Lesson.Section section : lesson.sections()) {
            chapters.open("option", "value", String.valueOf(section.number()))
                    .text(wording.numbered(section))
                    .close();
        }
        Map<String, String> slots = Map.of(
                "language", language.locale().toLanguageTag(),
                "title", Html.escape(wording.title(lesson)),
                "digest", digest(script),
                "style", Html.resource("page.css"),
                "contents", Html.escape(language.text("publish.contents")),
                "chapters", chapters.toString(),
                "noscript", Html.escape(language.text("publish.noScript")),
                "back", Html.escape(language.text("publish.back")),
                "data", data,
                "script", script);
        // One pass, so that an author's own "{{...}}" stays as it is.
        return java.util.regex.Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(Html.resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    private static String digest(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
