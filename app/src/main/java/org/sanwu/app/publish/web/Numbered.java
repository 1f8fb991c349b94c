package org.sanwu.app.publish.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Things that the page names by number, so that it holds each only once. */
final class Numbered<T> {
    private final List<T> items = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    int number(T item) {
        return numbers.computeIfAbsent(item, unused -> {
            items.add(item);
            return items.size() - 1;
        });
    }

    List<T> all() {
        return List.copyOf(items);
    }
}
