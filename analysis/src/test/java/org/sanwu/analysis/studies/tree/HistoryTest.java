package org.sanwu.analysis.studies.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.analysis.ChapterEdits.moveChapter;
import static org.sanwu.analysis.ChapterEdits.without;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.History.Step;
import org.sanwu.analysis.studies.tree.History.Version;

class HistoryTest {
    @Test
    void anyRunOfEditsUndoesToTheStartAndRedoesToTheEnd() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            RandomStudies studies = new RandomStudies(random);
            Study study = studies.study(25);
            History history = new History();
            // Snapshots as text, so that an edit which wrote into shared structure would show.
            List<String> snapshots = new ArrayList<>(List.of(snapshot(study)));
            for (int i = 0; i < 50; i++) {
                Chapter chapter = studies.pick(study.chapters());
                Place place = studies.pick(chapter.top().stream().toList());
                Address cursor = new Address(chapter.id(), place.path());
                Study edited = editAtRandom(study, chapter, place, studies, random);
                history.record(new Step("edit", new Version(study, cursor), new Version(edited, cursor)));
                study = edited;
                snapshots.add(snapshot(study));
            }
            study.chapters().forEach(HistoryTest::assertSound);
            for (int i = snapshots.size() - 2; i >= 0; i--)
                assertThat(snapshot(history.undo().orElseThrow().study())).isEqualTo(snapshots.get(i));
            assertThat(history.undo()).isEmpty();
            for (int i = 1; i < snapshots.size(); i++)
                assertThat(snapshot(history.redo().orElseThrow().study())).isEqualTo(snapshots.get(i));
            assertThat(history.redo()).isEmpty();
        }
    }

    @Test
    void aNewEditForgetsWhatWasUndone() {
        Study study = new RandomStudies(new Random(1)).study(3);
        Version version = new Version(study, Address.start(study.chapters().get(0)));
        History history = new History();
        history.record(new Step("first", version, version));
        history.undo();
        history.record(new Step("second", version, version));
        assertThat(history.nextRedo()).isEmpty();
        assertThat(history.nextUndo()).map(Step::name).contains("second");
    }

    private static Study editAtRandom(Study study, Chapter chapter, Place place, RandomStudies studies, Random random) {
        MovePath path = place.path();
        List<Move> legal = place.position().legalMoves();
        return switch (random.nextInt(13)) {
            case 0 -> study.with(chapter.delete(path));
            case 1 -> study.with(chapter.promote(path));
            case 2 -> study.with(chapter.demote(path));
            case 3 -> study.with(chapter.makeMainLine(path));
            case 4 ->
                study.with(chapter.annotate(
                        path, old -> studies.annotations(chapter.rules().board())));
            case 5 -> study.with(Chapter.of(studies.text(), place.node()));
            case 6 -> study.chapters().size() > 1 ? without(study, chapter.id()) : study;
            case 7 ->
                moveChapter(study, chapter.id(), random.nextInt(study.chapters().size()));
            case 8 -> study.withTitle(studies.text());
            case 9 ->
                study.with(pasteIfLegal(
                        chapter, path, studies.pick(chapter.top().stream().toList())));
            default -> legal.isEmpty() ? study : study.with(chapter.add(path, studies.pick(legal)));
        };
    }

    private static Chapter pasteIfLegal(Chapter chapter, MovePath path, Place branch) {
        try {
            return chapter.paste(path, branch.node());
        } catch (FaultException illegal) {
            return chapter;
        }
    }

    private static void assertSound(Chapter chapter) {
        assertThat(chapter.top().stream().map(Place::path))
                .doesNotHaveDuplicates()
                .hasSize(chapter.root().size());
        chapter.top().stream()
                .skip(1)
                .forEach(place -> assertThat(place.position())
                        .isEqualTo(place.parent().position().play(place.move())));
    }

    private static String snapshot(Study study) {
        StringBuilder text = new StringBuilder(study.title());
        for (Chapter chapter : study.chapters()) {
            text.append(chapter.id());
            for (Place place : chapter.top().walk())
                text.append(place.path().length()).append(place.node()).append(place.annotations());
        }
        return text.toString();
    }
}
