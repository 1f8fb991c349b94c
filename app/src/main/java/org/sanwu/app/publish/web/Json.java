package org.sanwu.app.publish.web;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        // A bare "<" could end the script element.
        return new Gson().toJsonTree(value).toString().replace("<", "\\u003c");
    }
}
