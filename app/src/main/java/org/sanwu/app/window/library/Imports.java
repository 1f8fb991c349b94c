package org.sanwu.app.window.library;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.ImportWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Drops;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.library.Arrivals;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;

/** Brings records into the library from files, drops and the clipboard, and reports what could not be read. */
public final class Imports {
    /** So many games are better seen in the table than as a study's chapters. */
    private static final int MANY_GAMES = 5;

    /** Something that can be read again under other rules. */
    private record Source(String name, BiFunction<@Nullable Rules, Monitor, Reading> reader) {}

    private final Workbench workbench;

    public Imports(Workbench workbench) {
        this.workbench = workbench;
    }

    public void chooseFiles() {
        files(workbench.files().open(Text.of("shelf.import")));
    }

    /** Asks for the encoding even of a file that is sound UTF-8, as a few Chinese words can be by chance. */
    public void chooseFilesAndEncoding() {
        List<Path> files = workbench.files().open(Text.of("shelf.import"));
        if (!files.isEmpty()) new Run(files, true).next();
    }

    public void paste() {
        String text = Clipboards.paste();
        if (text.isBlank()) workbench.status().flash(Text.of("shelf.emptyClipboard"));
        else text(text);
    }

    public void text(String text) {
        String name = Text.of("shelf.pasted");
        new Run(List.of(), false)
                .read(
                        new Source(
                                name,
                                (rules, monitor) ->
                                        Records.read(name, text, rules, monitor).titled(name)),
                        null);
    }

    void files(List<Path> files) {
        if (!files.isEmpty()) new Run(files, false).next();
    }

    /** Imports the files or the text that are dropped on a component. */
    public TransferHandler dropHandler() {
        return new Drops(this::files, this::text);
    }

    private static boolean isOfGames(Study study) {
        boolean bareToo = PlayedGame.mayHoldBareGames(study.headers());
        return 2
                        * study.chapters().stream()
                                .filter(chapter -> PlayedGame.isGame(chapter, bareToo))
                                .count()
                > study.chapters().size();
    }

    /** One import, which takes its sources in turn because each may raise a question. */
    private final class Run {
        private final Deque<Path> waiting;
        private final boolean alwaysAsks;
        private final List<String> notes = new ArrayList<>();
        private final List<StoredStudy> added = new CopyOnWriteArrayList<>();
        private final List<Study> puzzleSets = new CopyOnWriteArrayList<>();

        private @Nullable Charset forOthers;

        Run(List<Path> files, boolean alwaysAsks) {
            waiting = new ArrayDeque<>(files);
            this.alwaysAsks = alwaysAsks;
        }

        void next() {
            if (waiting.isEmpty()) report();
            else open(waiting.pop());
        }

        private void open(Path path) {
            record Opened(RecordFile file, boolean doubtful) {}
            String name = String.valueOf(path.getFileName());
            Function<Monitor, Opened> work = monitor -> {
                RecordFile file = RecordFile.read(path);
                return new Opened(file, alwaysAsks || file.isDoubtful());
            };
            step(
                    name,
                    work,
                    opened -> (opened.doubtful ? decode(name, opened.file) : Optional.of(opened.file))
                            .map(file -> new Source(
                                    name,
                                    (rules, monitor) ->
                                            Records.read(file, rules, monitor).titledAfter(path)))
                            .ifPresentOrElse(source -> read(source, null), this::next));
        }

        private Optional<RecordFile> decode(String name, RecordFile file) {
            if (forOthers != null) return Optional.of(file.in(forOthers));
            return EncodingChooser.ask(workbench, name, file, !waiting.isEmpty())
                    .map(choice -> {
                        if (choice.forOthers()) forOthers = choice.encoding();
                        return file.in(choice.encoding());
                    });
        }

        private void read(Source source, @Nullable Rules rules) {
            step(source.name, monitor -> source.reader.apply(rules, monitor), reading -> {
                Optional<Rules> answer = rules == null && !reading.question().isEmpty()
                        ? ask(source, reading.question())
                        : Optional.empty();
                if (answer.isPresent()) read(source, answer.get());
                else store(source, reading);
            });
        }

        private Optional<Rules> ask(Source source, List<Rules> fitting) {
            String[] games =
                    fitting.stream().map(rules -> Text.describe(rules.game())).toArray(String[]::new);
            int chosen = Dialogs.choose(
                    workbench.window(),
                    Icons.QUESTION,
                    Text.of("shelf.whichRules"),
                    Text.of("shelf.severalFit", source.name),
                    games);
            return chosen < 0 ? Optional.empty() : Optional.of(fitting.get(chosen));
        }

        private void store(Source source, Reading reading) {
            List<Study> studies = reading.studies().stream()
                    .filter(study -> !PuzzlePgn.isSet(study))
                    .toList();
            StudyLibrary library = StudyLibrary.of(workbench.folder());
            step(source.name, monitor -> library.sort(studies, monitor), arrivals -> {
                int choice = arrivals.present().isEmpty() ? 0 : askToSkip(source, arrivals);
                if (choice < 0) {
                    next();
                    return;
                }
                Function<Monitor, List<String>> work = monitor -> {
                    library.addAll(choice == 0 ? arrivals.fresh() : studies, monitor, added::add);
                    reading.studies().stream().filter(PuzzlePgn::yieldsSet).forEach(puzzleSets::add);
                    return reading.problems().stream()
                            .map(problem -> ImportWords.problem(source.name, problem))
                            .toList();
                };
                step(source.name, work, lines -> {
                    notes.addAll(lines);
                    next();
                });
            });
        }

        private int askToSkip(Source source, Arrivals arrivals) {
            return Dialogs.choose(
                    workbench.window(),
                    Icons.QUESTION,
                    Text.of("shelf.present"),
                    ImportWords.present(source.name, arrivals),
                    Text.of("shelf.skipPresent"),
                    Text.of("shelf.importAgain"));
        }

        private <T> void step(String name, Function<Monitor, T> work, Consumer<T> then) {
            workbench
                    .jobs()
                    .start(Text.of("shelf.importing", name), work)
                    .onDone(then)
                    .onFault(fault -> {
                        notes.add(Text.of("shelf.refused", fault));
                        next();
                    })
                    .onCancel(() -> workbench.status().flash(Text.of("shelf.importCancelled", added.size())));
        }

        private void report() {
            if (!added.isEmpty() || !notes.isEmpty() || puzzleSets.isEmpty()) reportStudies();
            puzzleSets.forEach(set -> ((PuzzleImport) workbench.page(PageId.PUZZLES)).importSet(set));
        }

        private void reportStudies() {
            int chapters = added.stream()
                    .mapToInt(stored -> stored.study().chapters().size())
                    .sum();
            String summary = added.isEmpty()
                    ? Text.of("shelf.importedNothing")
                    : Text.of("shelf.imported", chapters, added.size());
            if (chapters >= MANY_GAMES && added.stream().allMatch(stored -> isOfGames(stored.study())))
                ((LibraryPage) workbench.page(PageId.LIBRARY))
                        .showGames(
                                added.size() == 1
                                        ? GameFilter.ALL.in(added.get(0).id())
                                        : GameFilter.ALL);
            else if (added.size() == 1)
                workbench.studies().openStudy(added.get(0).id(), null);
            else if (!added.isEmpty()) workbench.show(PageId.LIBRARY);
            workbench.report(Icons.INFO, summary, notes);
        }
    }
}
