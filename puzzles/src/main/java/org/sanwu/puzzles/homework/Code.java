package org.sanwu.puzzles.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.notation.Typing;

/**
 * A hand-in code, {@code SANWU(I0I0AA-4ZQAT5-…)}, as it was found in a chat or a file. It may be damaged.
 *
 * @param context the words before it and its start, by which the teacher can tell whose it is
 * @param digits its letters and digits alone
 */
public record Code(String context, String digits) {
    /** Three groups give a code away whose opening is lost, and the next one ends a code that is cut off. */
    private static final Pattern CODE = Pattern.compile(
            "(?:SANWU\\s*\\(|(?=(?:[0-9A-Z]{6}-){3}))([^()]*?)(?:\\)|(?=SANWU\\s*\\(|\\()|\\z)",
            Pattern.CASE_INSENSITIVE);

    private static final int QUOTED = 19;

    /** Every code in a text, whatever line breaks, quoting and full-width letters have done to it. */
    public static List<Code> find(String text) {
        char[] plain = text.toCharArray();
        for (int i = 0; i < plain.length; i++) plain[i] = Typing.plain(plain[i]);
        Matcher match = CODE.matcher(new String(plain));
        List<Code> codes = new ArrayList<>();
        for (int after = 0; match.find(); after = match.end()) {
            String digits = match.group(1).replaceAll("[^0-9A-Za-z]", "");
            // Without a digit it is talk about Sanwu.
            if (digits.chars().noneMatch(Character::isDigit)) continue;
            String before = text.substring(after, match.start())
                    .lines()
                    .filter(line -> !line.isBlank())
                    .reduce("", (first, last) -> last);
            String start =
                    match.group().substring(0, Math.min(QUOTED, match.group().length())) + "…";
            codes.add(new Code(
                    (Typing.excerpt(before.strip()) + " " + start)
                            .replaceAll("\\s+", " ")
                            .strip(),
                    digits));
        }
        return codes;
    }

    /** Throws a {@link HomeworkFault}. */
    public HandIn read() {
        return HandIn.parse(digits);
    }
}
