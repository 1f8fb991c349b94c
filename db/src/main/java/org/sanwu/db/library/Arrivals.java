package org.sanwu.db.library;

import static org.sanwu.db.schema.Tables.CHAPTER;
import static org.sanwu.db.schema.Tables.STUDY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jooq.DSLContext;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;

/**
 * Studies about to be imported.
 *
 * @param fresh those that the library lacks
 * @param present the library's copies of the others: their titles by id
 */
public record Arrivals(List<Study> fresh, Map<Long, String> present) {
    private record Likeness(String title, int firstChapter) {}

    /** Each stored study stands for one arrival, so a file that holds a game twice is complete with both. */
    static Arrivals of(DSLContext sql, List<Study> studies, LongFunction<Study> stored, Monitor monitor) {
        Map<Likeness, List<Long>> known = sql.select(STUDY.ID, STUDY.TITLE, CHAPTER.CHECKSUM)
                .from(STUDY)
                .join(CHAPTER)
                .on(CHAPTER.STUDY_ID.eq(STUDY.ID))
                .where(STUDY.BINNED.isFalse(), CHAPTER.PLACE.eq(0))
                .orderBy(STUDY.ID)
                .fetchGroups(row -> new Likeness(row.value2(), row.value3()), row -> row.value1());
        Set<String> titles = known.keySet().stream().map(Likeness::title).collect(Collectors.toSet());
        List<Study> fresh = new ArrayList<>();
        Map<Long, String> present = new LinkedHashMap<>();
        for (Study study : studies) {
            monitor.throwIfCancelled();
            List<Long> candidates = titles.contains(study.title())
                    ? known.getOrDefault(
                            new Likeness(
                                    study.title(),
                                    ChapterRows.Text.of(study.chapters().get(0)).checksum()),
                            List.of())
                    : List.of();
            candidates.stream()
                    .filter(id -> !present.containsKey(id) && stored.apply(id).sameContent(study))
                    .findFirst()
                    .ifPresentOrElse(id -> present.put(id, study.title()), () -> fresh.add(study));
        }
        return new Arrivals(List.copyOf(fresh), Collections.unmodifiableMap(present));
    }
}
