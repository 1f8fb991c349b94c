package org.sanwu.app.publish.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.Markdown;

/** The page's pieces of markup by number; 0 is the empty one. */
final class Texts {
    private final Numbered<String> pieces = new Numbered<>();
    private final Map<String, Integer> rendered = new HashMap<>();

    Texts() {
        pieces.number("");
    }

    int plain(String text) {
        return pieces.number(Html.escape(text));
    }

    int markdown(String text) {
        return rendered.computeIfAbsent(
                text, unused -> pieces.number(Markdown.html(text).strip()));
    }

    List<String> all() {
        return pieces.all();
    }
}
