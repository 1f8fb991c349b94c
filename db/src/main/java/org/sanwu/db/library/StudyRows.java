package org.sanwu.db.library;

import static org.sanwu.db.schema.Tables.LIBRARY;
import static org.sanwu.db.schema.Tables.STUDY;
import static org.sanwu.db.schema.Tables.STUDY_LABEL;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.schema.tables.records.StudyLabelRecord;
import org.sanwu.db.schema.tables.records.StudyRecord;

/** The rows of studies apart from their chapters, inside a transaction. */
record StudyRows(DSLContext sql) {
    List<StudyEntry> entries(Condition condition) {
        Map<Long, List<StudyLabelRecord>> labels = sql
                .selectFrom(STUDY_LABEL)
                .where(STUDY_LABEL.STUDY_ID.in(sql.select(STUDY.ID).from(STUDY).where(condition)))
                .orderBy(STUDY_LABEL.PLACE)
                .stream()
                .collect(Collectors.groupingBy(StudyLabelRecord::getStudyId));
        return sql.selectFrom(STUDY)
                .where(condition)
                .orderBy(STUDY.ID)
                .fetch(row -> entry(row, labels.getOrDefault(row.getId(), List.of())));
    }

    private static StudyEntry entry(StudyRecord row, List<StudyLabelRecord> labels) {
        return new StudyEntry(
                row.getId(),
                row.getStudyKey(),
                row.getTitle(),
                labels.stream()
                        .filter(label -> label.getName() == null)
                        .map(StudyLabelRecord::getContent)
                        .toList(),
                labels.stream()
                        .filter(label -> label.getName() != null)
                        .map(label -> new Header(label.getName(), label.getContent()))
                        .toList(),
                row.getChapters(),
                Notation.position(row.getStartPosition()),
                Instant.ofEpochMilli(row.getCreatedMillis()),
                Instant.ofEpochMilli(row.getChangedMillis()),
                row.getBinned(),
                row.getRevision());
    }

    /** A revision follows the clock, so that none comes twice even after a backup has turned the library back. */
    long nextRevision() {
        long revision = Math.max(sql.fetchSingle(LIBRARY).getRevision() + 1, System.currentTimeMillis());
        sql.update(LIBRARY).set(LIBRARY.REVISION, revision).execute();
        return revision;
    }

    long insert(Origin origin, Study study, long revision) {
        long last = sql.fetchSingle(LIBRARY).getLastId();
        long id = origin.id() > 0 && !sql.fetchExists(STUDY, STUDY.ID.eq(origin.id())) ? origin.id() : last + 1;
        sql.update(LIBRARY).set(LIBRARY.LAST_ID, Math.max(last, id)).execute();
        sql.insertInto(STUDY)
                .set(content(study, origin.changed(), revision))
                .set(STUDY.ID, id)
                .set(STUDY.STUDY_KEY, origin.key())
                .set(STUDY.CREATED_MILLIS, origin.created().toEpochMilli())
                .set(STUDY.BINNED, origin.binned())
                .execute();
        insertLabels(id, study);
        return id;
    }

    void update(long id, Study stored, Study edited, long revision) {
        sql.update(STUDY)
                .set(content(edited, Instant.now(), revision))
                .where(STUDY.ID.eq(id))
                .execute();
        if (stored.tags().equals(edited.tags()) && stored.headers().equals(edited.headers())) return;
        sql.deleteFrom(STUDY_LABEL).where(STUDY_LABEL.STUDY_ID.eq(id)).execute();
        insertLabels(id, edited);
    }

    private static StudyRecord content(Study study, Instant changed, long revision) {
        StudyRecord row = new StudyRecord();
        row.setTitle(study.title());
        row.setChapters(study.chapters().size());
        row.setStartPosition(study.chapters().get(0).start().toString());
        row.setChangedMillis(changed.toEpochMilli());
        row.setRevision(revision);
        return row;
    }

    private void insertLabels(long id, Study study) {
        int place = 0;
        for (String tag : study.tags()) sql.executeInsert(new StudyLabelRecord(id, place++, null, tag));
        for (Header header : study.headers())
            sql.executeInsert(new StudyLabelRecord(id, place++, header.name(), header.value()));
    }
}
