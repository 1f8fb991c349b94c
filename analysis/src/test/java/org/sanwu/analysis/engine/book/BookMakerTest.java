package org.sanwu.analysis.engine.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.MadeUpEndings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.PlainMinimax;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;

class BookMakerTest {
    private static final Position START = Notation.position("chengsan W.B/.../.../WWB.W./..B/B../WBW b place 6 7");
    private static final Position LATE = Notation.position("chengsan WBW/BWB/..W/....BW/..B/WBW/BWB w place 4 4");
    private static final Endings ENDINGS = new MadeUpEndings(0);

    @TempDir
    Path folder;

    private Book make(Position start, Endings endings, int placements, int answered, Monitor monitor) {
        return new BookMaker(folder, proofs -> new PlacingProver(endings, proofs, 1, new ByteSize(1 << 22)))
                .make(start, placements, answered, monitor);
    }

    /** The first move's position that the made-up tables give the mover as a win. */
    private static Position won(PlainMinimax minimax) {
        return Stream.concat(Stream.of(LATE), LATE.legalMoves().stream().map(LATE::play))
                .filter(position -> minimax.outcome(position).orElseThrow() == Outcome.WIN)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void holdsTrueResultsAndTheWinnersAnswersInEveryImage() {
        PlainMinimax minimax = new PlainMinimax(ENDINGS, LATE.rules());
        Position start = won(minimax);
        make(start, ENDINGS, 1, 4, Monitor.NONE);
        Book book = BookFile.read(folder, start.rules());
        assertThat(book.entries())
                .allSatisfy(
                        entry -> assertThat(minimax.outcome(entry.position())).contains(entry.outcome()));
        assertThat(start.legalMoves())
                .allSatisfy(move -> assertThat(book.outcome(start, move)).isPresent());
        for (Symmetry symmetry : start.board().symmetries()) assertAnswers(book, start.transform(symmetry), 2);
        assertThat(book.outcome(start.setup()
                        .withRules(Notation.rules("chengsan,diagonals=off"))
                        .validate()))
                .isEmpty();
        assertThat(book.outcome(start.rules().start())).isEmpty();
    }

    /** The winner, who is to move, has an answer now and after so many defences. */
    static void assertAnswers(Book book, Position position, int defences) {
        assertThat(book.outcome(position)).as("%s", position).contains(Outcome.WIN);
        Position after = position.play(book.move(position).orElseThrow());
        if (defences > 0)
            after.legalMoves().forEach(defence -> assertAnswers(book, after.playUnchecked(defence), defences - 1));
    }

    @Test
    void aCancelledRunKeepsItsWorkAndTheNextNeedsNoTableForThat() {
        Monitor afterThreePositions = new Monitor() {
            private int begun;

            @Override
            public void stage(Object position) {
                begun++;
            }

            @Override
            public boolean cancelled() {
                return begun > 3;
            }
        };
        assertThatThrownBy(() -> make(START, ENDINGS, 1, 0, afterThreePositions))
                .isInstanceOf(CancellationException.class);
        Book part = BookFile.read(folder, START.rules());
        assertThat(make(START, Endings.NONE, 0, 0, Monitor.NONE).entries().toList())
                .isNotEmpty()
                .isEqualTo(part.entries().toList());
        assertThat(make(START, ENDINGS, 1, 0, Monitor.NONE).entries().toList())
                .hasSizeGreaterThan(part.size())
                .containsAll(part.entries().toList());
    }

    /** Each order leaves other results to be carried over. */
    @Test
    void resultsCarriedOverFromOtherFullBoardRulesAreTrue(@TempDir Path another) {
        List<String> rulings = List.of("mover-loses", "first-loses", "draw");
        Set<List<Outcome>> met = new HashSet<>();
        for (Path books : List.of(folder, another)) {
            BookMaker maker =
                    new BookMaker(books, proofs -> new PlacingProver(ENDINGS, proofs, 1, new ByteSize(1 << 22)));
            Map<Setup, List<Outcome>> byPosition = new HashMap<>();
            for (String ruling : books.equals(folder) ? rulings : List.of("draw", "first-loses", "mover-loses")) {
                Rules rules = LATE.rules().with(Option.FULL_BOARD, ruling);
                PlainMinimax minimax = new PlainMinimax(ENDINGS, rules);
                Position start = Notation.position(rules + " WBW/BWB/.BW/.W..BW/..B/WBW/BWB w place 3 3");
                maker.make(start, 3, 0, Monitor.NONE).entries().forEach(entry -> {
                    assertThat(minimax.outcome(entry.position())).contains(entry.outcome());
                    byPosition
                            .computeIfAbsent(entry.position().setup().withRules(LATE.rules()), key -> new ArrayList<>())
                            .add(entry.outcome());
                });
            }
            met.addAll(byPosition.values());
        }
        assertThat(met).contains(List.of(Outcome.WIN, Outcome.LOSS, Outcome.DRAW));
    }

    @Test
    void missingTablesAreAFaultAndNeverADraw() {
        Position grey = Notation.position("chengsan xWW/BWB/BxB/.BWBWB/B.W/WWW/WBW w place 1 1");
        assertThatThrownBy(() -> make(grey, Endings.NONE, 1, 0, Monitor.NONE))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.fault().reason()).isEqualTo(BookFault.TABLES_MISSING));
        assertThat(BookFile.read(folder, grey.rules()).size()).isZero();
    }

    @Test
    void aDamagedFileIsRefusedAndLeftAsItIs() throws IOException {
        make(LATE, ENDINGS, 1, 0, Monitor.NONE);
        Path file = BookFile.in(folder, LATE.rules());
        byte[] sound = Files.readAllBytes(file);
        byte[] flipped = sound.clone();
        flipped[sound.length - 20] ^= 4;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(sound, sound.length - 3), new byte[0])) {
            Files.write(file, damaged);
            assertThatThrownBy(() -> make(LATE, ENDINGS, 1, 0, Monitor.NONE))
                    .isInstanceOfSatisfying(
                            FaultException.class,
                            e -> assertThat(e.fault().reason()).isEqualTo(BookFault.DAMAGED));
            assertThat(file).hasBinaryContent(damaged);
        }
    }
}
