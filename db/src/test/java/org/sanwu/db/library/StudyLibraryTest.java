package org.sanwu.db.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.analysis.ChapterEdits.moveChapter;
import static org.sanwu.analysis.ChapterEdits.without;
import static org.sanwu.db.schema.Tables.CHAPTER_PIECE;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.db.home.DataFolder;

class StudyLibraryTest {
    @TempDir
    static Path home;

    private static DataFolder folder;
    private static StudyLibrary library;

    @BeforeAll
    static void open() {
        folder = DataFolder.open(home);
        library = StudyLibrary.of(folder);
    }

    @AfterAll
    static void close() {
        folder.close();
    }

    private static Study sample() {
        return Pgn.read("""
                [StudyName "Ｍill 成三"] [StudyTags "Opening, b"] [Study_Description "Why"]
                [ChapterName "A"] [Rules "morris"] 1. a1 {x&#125;} (1. d1) d7 *
                [ChapterName "B"] [Rules "wufu"] 1. c3 *
                [ChapterName "C"] [Rules "chengsan"] *""");
    }

    private static Study comment(Study study, int chapter, String text) {
        return study.with(study.chapters().get(chapter).annotate(MovePath.ROOT, notes -> notes.withAfter(text)));
    }

    private static List<String> outline(Study study) {
        return study.chapters().stream()
                .map(chapter -> chapter.title() + chapter.root().annotations().after())
                .toList();
    }

    @Test
    void everyKindOfEditIsReadBackAsItWasSaved() {
        Random random = new Random(3);
        StoredStudy stored = library.add(sample());
        for (int i = 0; i < 120; i++) {
            Study study = stored.study();
            int index = random.nextInt(study.chapters().size());
            String id = study.chapters().get(index).id();
            Study edited = switch (random.nextInt(7)) {
                case 0 -> study.with(Chapter.of("N" + i, Game.WUFU.rules().start()));
                case 1 -> study.chapters().size() > 1 ? without(study, id) : study;
                case 2 -> moveChapter(study, id, 0);
                case 3 -> study.withTitle("T" + i).withTags(List.of("t" + i)).withHeader("H", "v" + i);
                default -> comment(study, index, "😀a".repeat(random.nextInt(3000)));
            };
            stored = library.save(stored, edited);
            assertThat(library.load(stored.id())).isEqualTo(new StoredStudy(stored.id(), stored.revision(), edited));
        }
    }

    @Test
    void anEditOfALargeChapterRewritesOnePieceOfIt() {
        Position start = Game.MORRIS.rules().start();
        TreeBuilder tree = new TreeBuilder(start);
        for (Move first : start.legalMoves()) {
            tree.play(first);
            for (Move second : tree.position().legalMoves())
                tree.play(second)
                        .annotate(notes -> notes.withAfter("word ".repeat(20)))
                        .back();
            tree.back();
        }
        Chapter large = Chapter.of("", tree.build());
        StoredStudy stored = library.add(sample().with(large));
        Supplier<Set<List<Object>>> rows = () -> folder.database()
                .read(sql -> sql.select(org.jooq.impl.DSL.field("_ROWID_"))
                        .select(CHAPTER_PIECE.fields())
                        .from(CHAPTER_PIECE)
                        .where(CHAPTER_PIECE.STUDY_ID.eq(stored.id()))
                        .fetchSet(row -> row.intoList()));
        Set<List<Object>> before = rows.get();
        Map<String, Long> revisions = library.chapterRevisions(stored.id());

        Chapter edited = large.annotate(MovePath.parse(start.board(), "d5 e4"), notes -> notes.withAfter("short"));
        long revision = library.save(stored, stored.study().with(edited)).revision();

        assertThat(before).hasSizeGreaterThan(30);
        before.removeAll(rows.get());
        assertThat(before).hasSize(1);
        revisions.put(large.id(), revision);
        assertThat(library.chapterRevisions(stored.id())).isEqualTo(revisions);
        assertThat(library.chapter(stored.id(), large.id())).contains(edited);
    }

    @Test
    void piecesStayInOrderWhenTheirGapsRunOut() {
        NavigableMap<Long, String> pieces = new TreeMap<>();
        StringBuilder text = new StringBuilder("a".repeat(5000));
        Random random = new Random(5);
        for (int i = 0; i < 400; i++) {
            text.insert(2500, (i + ",").repeat(random.nextInt(600)));
            Splice splice = Splice.of(pieces, text.toString());
            pieces.keySet().removeAll(Set.copyOf(splice.removed()));
            pieces.putAll(splice.added());
            assertThat(String.join("", pieces.values()).contentEquals(text)).isTrue();
        }
    }

    @Test
    void twoWritersOfOneStudyLoseNothing() {
        StoredStudy base = library.add(sample());
        Study study = base.study();
        library.save(
                base,
                comment(comment(comment(study, 0, "1"), 1, "2"), 2, "3")
                        .withTags(List.of("b", "theirs"))
                        .withHeader("Description", "Theirs"));
        Study mine = without(comment(study, 1, "4"), study.chapters().get(2).id())
                .with(Chapter.of("D", Game.WUFU.rules().start()))
                .withTitle("Mine");

        StoredStudy merged = library.save(base, mine);

        assertThat(outline(merged.study())).containsExactly("A1", "B4", "B2", "C3", "D");
        assertThat(merged.study().title()).isEqualTo("Mine");
        assertThat(merged.study().tags()).containsExactly("b", "theirs");
        assertThat(merged.study().headers()).containsExactly(new Header("Description", "Theirs"));
        assertThat(library.load(base.id())).isEqualTo(merged);
    }

    @Test
    void aChapterThatOnlyOneWriterTouchedAndDeletedIsGone() {
        Study base = sample();
        Study merged = Merge.of(
                base,
                without(base, base.chapters().get(0).id()),
                without(base, base.chapters().get(1).id()));
        assertThat(outline(merged)).containsExactly("C");
    }

    @Test
    void theBinKeepsAStudyUntilItIsDeletedForGood() {
        StoredStudy stored = library.add(sample());
        long id = stored.id();
        library.deleteForGood(id);
        library.moveToBin(id);
        assertThat(library.revisions()).doesNotContainKey(id);
        assertThat(library.bin()).map(StudyEntry::id).contains(id);
        library.restoreFromBin(id);
        assertThat(library.list()).map(StudyEntry::id).contains(id);
        library.moveToBin(id);
        library.deleteForGood(id);
        assertThatThrownBy(() -> library.load(id)).hasMessageContaining("NO_SUCH_STUDY");
        assertThat(library.add(sample()).id()).isGreaterThan(id);

        Study edited = comment(stored.study(), 0, "still open in a window");
        assertThat(library.load(library.save(stored, edited).id()).study()).isEqualTo(edited);
    }

    @Test
    void aDuplicateIsAStudyOfItsOwnUnderANewRevision() {
        StoredStudy original = library.add(sample());
        StoredStudy copy = library.duplicate(original.id(), "Copy");
        assertThat(library.revision()).isEqualTo(copy.revision()).isNotEqualTo(original.revision());
        assertThat(copy.study().sameContent(original.study().withTitle("Copy"))).isTrue();
        StudyEntry entry = library.entry(original.id()).orElseThrow();
        assertThat(entry.matches("三 MILL open")).isTrue();
        assertThat(entry.matches("mill copy")).isFalse();
    }
}
