package org.sanwu.app.publish.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Things that the page names by number, so that it holds each only once. */
final class Numbered<T> {
    private final Map<T, Integer> numbers = new LinkedHashMap<>();

    int number(T item) {
        return numbers.computeIfAbsent(item, unused -> numbers.size());
    }

    List<T> all() {
        return List.copyOf(numbers.keySet());
    }
}
