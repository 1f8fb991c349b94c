package org.sanwu.app.publish;

import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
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
