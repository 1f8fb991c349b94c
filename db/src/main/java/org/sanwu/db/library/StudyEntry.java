package org.sanwu.db.library;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Header;

/**
 * What a list shows of a study.
 *
 * @param id the number by which the user names it, which a restored study keeps only if it is free
 * @param key names it for good, also through a backup
 * @param start where its first chapter starts
 */
public record StudyEntry(
        long id,
        String key,
        String title,
        List<String> tags,
        List<Header> headers,
        int chapters,
        Position start,
        Instant created,
        Instant changed,
        boolean binned,
        long revision) {
    public StudyEntry {
        tags = List.copyOf(tags);
        headers = List.copyOf(headers);
    }

    /** Whether every word of the query is part of the title or a tag, in any letter case or width. */
    public boolean matches(String query) {
        String text = Typing.fold(title + " " + String.join(" ", tags));
        return Arrays.stream(Typing.fold(query).split("\\s+", -1)).allMatch(text::contains);
    }
}
