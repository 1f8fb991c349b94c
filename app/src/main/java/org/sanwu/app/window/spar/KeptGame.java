package org.sanwu.app.window.spar;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Settings;

/**
 * A practice game as it stands, kept among the user's last places until it is saved or discarded.
 *
 * @param conceded the result of a resignation or an agreed draw
 * @param day on which it was last played
 */
record KeptGame(Players players, PracticeGame game, Optional<Result> conceded, LocalDate day) {
    private static final String START = "spar.game.start";
    private static final String HUMAN = "spar.game.human";
    private static final String STRENGTH = "spar.game.strength";
    private static final String TWO_PEOPLE = "spar.game.twoPeople";
    private static final String WHITE = "spar.game.white";
    private static final String BLACK = "spar.game.black";
    private static final String MOVES = "spar.game.moves";
    private static final String CONCEDED = "spar.game.conceded";
    private static final String DAY = "spar.game.day";

    static KeptGame fresh(Position start, Players players) {
        return new KeptGame(players, PracticeGame.from(start), Optional.empty(), today());
    }

    Position start() {
        return game.positions().get(0);
    }

    /** Whether the game practises a position of the study, and so belongs there. */
    boolean beginsIn(Study study) {
        Position start = start();
        return (start.stones(Side.WHITE) | start.stones(Side.BLACK)) != 0
                && study.chapters().stream()
                        .flatMap(chapter -> chapter.top().stream())
                        .anyMatch(place -> place.position().equals(start));
    }

    private static LocalDate today() {
        return LocalDate.now(ZoneId.systemDefault());
    }

    KeptGame with(PracticeGame next) {
        return new KeptGame(players, next, Optional.empty(), today());
    }

    KeptGame concede(Result result) {
        return new KeptGame(players, game, Optional.of(result), today());
    }

    Optional<Result> result() {
        return conceded.or(game::result);
    }

    /** The game with its players and date, and its result if it has one. */
    Chapter chapter() {
        String white = players.name(Side.WHITE);
        String black = players.name(Side.BLACK);
        return Chapter.of(Text.of("spar.chapter", white, black), start())
                .addLine(MovePath.ROOT, game.moves())
                .withHeader("Date", day.toString().replace('-', '.'))
                .withHeader("White", white)
                .withHeader("Black", black)
                .withHeader(Tags.RESULT, result().map(Tags::score).orElse("*"));
    }

    /** The game alone, under its players, its rules and its day. */
    Study study() {
        Chapter chapter = chapter();
        String date = Text.day(day);
        return Study.of(Text.of("spar.study", chapter.title(), chapter.rules().game(), date), chapter);
    }

    static Optional<KeptGame> read(Settings settings) {
        String moves = settings.get(MOVES, "");
        if (moves.isBlank()) return Optional.empty();
        try {
            Position start = Notation.position(settings.get(START, ""));
            PracticeGame game = PracticeGame.from(start);
            for (Move move : MovePath.parse(start.rules().board(), moves).moves()) game = game.play(move);
            Players players = settings.get(TWO_PEOPLE, false)
                    ? new Players.TwoPeople(settings.get(WHITE, ""), settings.get(BLACK, ""))
                    : new Players.AgainstComputer(
                            settings.get(HUMAN, Side.WHITE), settings.get(STRENGTH, Strength.CASUAL));
            Optional<Result> conceded = Stream.of(Result.values())
                    .filter(result -> Tags.score(result).equals(settings.get(CONCEDED, "")))
                    .findFirst();
            LocalDate day = LocalDate.ofEpochDay(settings.get(DAY, (int) today().toEpochDay()));
            return Optional.of(new KeptGame(players, game, conceded, day));
        } catch (FaultException garbled) {
            return Optional.empty();
        }
    }

    void write(Settings settings) {
        settings.put(START, start());
        settings.put(TWO_PEOPLE, players instanceof Players.TwoPeople);
        if (players instanceof Players.TwoPeople people) {
            settings.put(WHITE, people.white());
            settings.put(BLACK, people.black());
        } else if (players instanceof Players.AgainstComputer against) {
            settings.put(HUMAN, against.human());
            settings.put(STRENGTH, against.strength());
        }
        settings.put(MOVES, MovePath.of(game.moves()));
        settings.put(CONCEDED, conceded.map(Tags::score).orElse(""));
        settings.put(DAY, day.toEpochDay());
    }

    static void forget(Settings settings) {
        settings.put(MOVES, "");
    }
}
