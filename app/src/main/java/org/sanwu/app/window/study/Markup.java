package org.sanwu.app.window.study;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Markdown text with a selection, and what the formatting buttons make of it. A second press takes a format away. */
record Markup(String text, int start, int end) {
    private static final Pattern LINE_MARK = Pattern.compile("^(?:[-*+]|\\d+[.)]|#{1,6}) +");

    Markup bold() {
        return emphasised(2);
    }

    Markup italic() {
        return emphasised(1);
    }

    Markup heading() {
        return marked("#{1,6} .*", line -> "## ");
    }

    Markup bullets() {
        return marked("[-*+] .*", line -> "- ");
    }

    Markup numbers() {
        return marked("\\d+[.)] .*", line -> line + ". ");
    }

    /** Stars count only when they touch the words, and they do not reach across paragraphs or items. */
    private Markup emphasised(int stars) {
        int from = start;
        int to = end;
        if (from == to) {
            while (from > 0 && isInWord(text.charAt(from - 1))) from--;
            while (to < text.length() && isInWord(text.charAt(to))) to++;
        }
        int lineEnd = text.indexOf('\n', from);
        if (lineEnd >= 0 && lineEnd < to) {
            Markup rest =
                    text.substring(lineEnd, to).isBlank() ? this : new Markup(text, lineEnd + 1, to).emphasised(stars);
            if (text.substring(from, lineEnd).isBlank()) return rest;
            Markup first = new Markup(rest.text, from, lineEnd).emphasised(stars);
            return rest.equals(this)
                    ? first
                    : new Markup(first.text, first.start, rest.end + first.text.length() - rest.text.length());
        }
        Matcher mark = LINE_MARK.matcher(text).region(lineStart(from), to);
        if (mark.find()) from = Math.max(from, mark.end());
        while (from < to && isPadding(text.charAt(from))) from++;
        while (from < to && isPadding(text.charAt(to - 1))) to--;
        int around = 0;
        while (from - around > 0
                && to + around < text.length()
                && text.charAt(from - around - 1) == '*'
                && text.charAt(to + around) == '*') around++;
        boolean present = stars == 2 ? around >= 2 : around % 2 == 1;
        int shift = present ? -stars : stars;
        String fence = "*".repeat(around + shift);
        return new Markup(
                text.substring(0, from - around)
                        + fence
                        + text.substring(from, to)
                        + fence
                        + text.substring(to + around),
                from + shift,
                to + shift);
    }

    private Markup marked(String already, IntFunction<String> mark) {
        int from = lineStart(start);
        int next = text.indexOf('\n', Math.max(start, end - 1));
        int to = next < 0 ? text.length() : next;
        List<String> lines = List.of(text.substring(from, to).split("\n", -1));
        boolean present = lines.stream().anyMatch(line -> !line.isBlank())
                && lines.stream().allMatch(line -> line.isBlank() || line.matches(already));
        StringJoiner changed = new StringJoiner("\n");
        int count = 0;
        for (String line : lines) {
            boolean bare = present || (line.isBlank() && lines.size() > 1);
            changed.add(
                    (bare ? "" : mark.apply(++count)) + LINE_MARK.matcher(line).replaceFirst(""));
        }
        int last = from + changed.length();
        return new Markup(text.substring(0, from) + changed + text.substring(to), start == end ? last : from, last);
    }

    private int lineStart(int index) {
        return text.lastIndexOf('\n', index - 1) + 1;
    }

    /** Chinese has no spaces to tell where a word ends, so there the user selects it. */
    private static boolean isInWord(char letter) {
        return Character.isLetterOrDigit(letter) && !Character.isIdeographic(letter);
    }

    private static boolean isPadding(char letter) {
        return letter == '*' || Character.isWhitespace(letter);
    }
}
