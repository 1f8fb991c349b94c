package org.sanwu.app.publish.web;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sanwu.app.publish.Html;

/**
 * Joins the page's modules into one script, since a page that is a single file can import nothing. It knows only
 * {@code import { a, b } from "./name.js";} and {@code export} before a {@code const} or a {@code function}; the lint
 * refuses other kinds of import and export. Each module keeps its own scope.
 */
final class Script {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (\\{[^}]*}) from \"\\./(\\w+)\\.js\";");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ((?:const|function) (\\w+))");

    private Script() {}

    static String joined() {
        Map<String, String> modules = new LinkedHashMap<>();
        add("main", modules);
        return "\"use strict\";\n" + String.join("", modules.values());
    }

    private static void add(String name, Map<String, String> modules) {
        if (modules.containsKey(name)) return;
        String source = Html.resource("page/" + name + ".js");
        IMPORT.matcher(source).results().forEach(imported -> add(imported.group(2), modules));
        String exported =
                EXPORT.matcher(source).results().map(found -> found.group(2)).collect(Collectors.joining(", "));
        String body = EXPORT.matcher(IMPORT.matcher(source).replaceAll("const $1 = $2Module;"))
                .replaceAll("$1");
        modules.put(name, "const " + name + "Module = (() => {\n" + body + "return { " + exported + " };\n})();\n");
    }
}
