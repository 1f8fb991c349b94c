package org.sanwu.app.publish.web;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes maps, lists, numbers, truth values and text as JSON that can stand inside a {@code script} element. */
final class Json {
    private Json() {}

    /** An object of these names and values in turn, in this order. */
    static Map<String, Object> object(Object... fields) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) object.put(fields[i].toString(), fields[i + 1]);
        return object;
    }

    /** Objects with the same names, which are written only once: the first row holds them. */
    static List<Collection<?>> table(List<Map<String, Object>> objects) {
        List<Collection<?>> rows = new ArrayList<>();
        rows.add(objects.isEmpty() ? List.of() : objects.get(0).keySet());
        for (Map<String, Object> object : objects) rows.add(object.values());
        return rows;
    }

    static String of(Object value) {
        if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> quoted(field.getKey().toString()) + ":" + of(field.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Collection<?> items)
            return items.stream().map(Json::of).collect(Collectors.joining(",", "[", "]"));
        return value instanceof Number || value instanceof Boolean ? value.toString() : quoted(value.toString());
    }

    private static String quoted(String text) {
        StringBuilder out = new StringBuilder(text.length() + 2).append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // A bare "<" could end the script element.
            if (c == '<' || c < ' ') out.append("\\u").append(HexFormat.of().toHexDigits(c));
            else if (c == '"' || c == '\\') out.append('\\').append(c);
            else out.append(c);
        }
        return out.append('"').toString();
    }
}
