package org.sanwu.db.library;

import static org.jooq.impl.DSL.noCondition;
import static org.sanwu.db.schema.Tables.CHAPTER;
import static org.sanwu.db.schema.Tables.CHAPTER_PIECE;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jooq.BatchBindStep;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.HomeFault;

/** The chapters of one study, inside a transaction. */
record ChapterRows(DSLContext sql, long study) {
    /** A chapter as it is stored. */
    record Text(String id, String pgn, int checksum) {
        static Text of(Chapter chapter) {
            String pgn = Pgn.write(chapter);
            return new Text(chapter.id(), pgn, pgn.hashCode());
        }

        Chapter parse(Path folder) {
            if (pgn.hashCode() != checksum) throw HomeFault.DAMAGED.exception(folder);
            return Pgn.read(pgn).chapters().get(0).withId(id);
        }
    }

    /** The chapters in order: all, or the one with this id. */
    List<Text> read(@Nullable String only) {
        Map<String, StringBuilder> texts = new HashMap<>();
        sql.select(CHAPTER_PIECE.CHAPTER_ID, CHAPTER_PIECE.PGN)
                .from(CHAPTER_PIECE)
                .where(only == null ? CHAPTER_PIECE.STUDY_ID.eq(study) : piecesOf(only))
                .orderBy(CHAPTER_PIECE.STUDY_ID, CHAPTER_PIECE.CHAPTER_ID, CHAPTER_PIECE.PLACE)
                .forEach(row -> texts.computeIfAbsent(row.value1(), id -> new StringBuilder())
                        .append(row.value2()));
        return sql.select(CHAPTER.ID, CHAPTER.CHECKSUM)
                .from(CHAPTER)
                .where(CHAPTER.STUDY_ID.eq(study), only == null ? noCondition() : CHAPTER.ID.eq(only))
                .orderBy(CHAPTER.PLACE)
                .fetch(row -> new Text(row.value1(), String.valueOf(texts.get(row.value1())), row.value2()));
    }

    Map<String, Long> revisions() {
        return sql.select(CHAPTER.ID, CHAPTER.REVISION)
                .from(CHAPTER)
                .where(CHAPTER.STUDY_ID.eq(study))
                .orderBy(CHAPTER.PLACE)
                .fetchMap(CHAPTER.ID, CHAPTER.REVISION);
    }

    /** Adds chapters at places that follow one another. */
    void insert(List<Text> texts, int firstPlace, long revision) {
        BatchBindStep chapters = sql.batch(
                sql.insertInto(CHAPTER, CHAPTER.STUDY_ID, CHAPTER.ID, CHAPTER.PLACE, CHAPTER.REVISION, CHAPTER.CHECKSUM)
                        .values(0L, "", 0, 0L, 0));
        BatchBindStep pieces = pieceInserts();
        int place = firstPlace;
        for (Text text : texts) {
            chapters = chapters.bind(study, text.id(), place++, revision, text.checksum());
            pieces = bind(pieces, text.id(), Splice.of(new TreeMap<>(), text.pgn()));
        }
        chapters.execute();
        pieces.execute();
    }

    /** Writes what differs between the stored study and its new version. */
    void update(Study stored, Study edited, long revision) {
        Map<String, Integer> places = new HashMap<>();
        stored.chapters().forEach(chapter -> places.put(chapter.id(), places.size()));
        for (int place = 0; place < edited.chapters().size(); place++) {
            Chapter chapter = edited.chapters().get(place);
            Integer was = places.remove(chapter.id());
            if (was == null) {
                insert(List.of(Text.of(chapter)), place, revision);
                continue;
            }
            if (was != place)
                sql.update(CHAPTER)
                        .set(CHAPTER.PLACE, place)
                        .where(rowOf(chapter.id()))
                        .execute();
            if (!stored.chapters().get(was).equals(chapter)) rewrite(Text.of(chapter), revision);
        }
        for (String gone : places.keySet()) {
            sql.deleteFrom(CHAPTER).where(rowOf(gone)).execute();
            sql.deleteFrom(CHAPTER_PIECE).where(piecesOf(gone)).execute();
        }
    }

    private void rewrite(Text text, long revision) {
        Splice splice = Splice.of(
                new TreeMap<>(sql.select(CHAPTER_PIECE.PLACE, CHAPTER_PIECE.PGN)
                        .from(CHAPTER_PIECE)
                        .where(piecesOf(text.id()))
                        .fetchMap(CHAPTER_PIECE.PLACE, CHAPTER_PIECE.PGN)),
                text.pgn());
        sql.deleteFrom(CHAPTER_PIECE)
                .where(piecesOf(text.id()), CHAPTER_PIECE.PLACE.in(splice.removed()))
                .execute();
        if (!splice.added().isEmpty()) bind(pieceInserts(), text.id(), splice).execute();
        sql.update(CHAPTER)
                .set(CHAPTER.REVISION, revision)
                .set(CHAPTER.CHECKSUM, text.checksum())
                .where(rowOf(text.id()))
                .execute();
    }

    void deleteAll() {
        sql.deleteFrom(CHAPTER).where(CHAPTER.STUDY_ID.eq(study)).execute();
        sql.deleteFrom(CHAPTER_PIECE).where(CHAPTER_PIECE.STUDY_ID.eq(study)).execute();
    }

    private BatchBindStep pieceInserts() {
        return sql.batch(sql.insertInto(
                        CHAPTER_PIECE,
                        CHAPTER_PIECE.STUDY_ID,
                        CHAPTER_PIECE.CHAPTER_ID,
                        CHAPTER_PIECE.PLACE,
                        CHAPTER_PIECE.PGN)
                .values(0L, "", 0L, ""));
    }

    private BatchBindStep bind(BatchBindStep inserts, String chapter, Splice splice) {
        BatchBindStep bound = inserts;
        for (Map.Entry<Long, String> piece : splice.added().entrySet())
            bound = bound.bind(study, chapter, piece.getKey(), piece.getValue());
        return bound;
    }

    private Condition rowOf(String chapter) {
        return CHAPTER.STUDY_ID.eq(study).and(CHAPTER.ID.eq(chapter));
    }

    private Condition piecesOf(String chapter) {
        return CHAPTER_PIECE.STUDY_ID.eq(study).and(CHAPTER_PIECE.CHAPTER_ID.eq(chapter));
    }
}
