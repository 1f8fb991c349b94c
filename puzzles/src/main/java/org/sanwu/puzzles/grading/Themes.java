package org.sanwu.puzzles.grading;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Sacrifices;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Theme;

/** Finds the themes in a solution's main line. The manual's page on puzzles defines each of them. */
final class Themes {
    private final Judge judge;
    private final List<Ply> line;
    private final Ply key;
    private final Side pupil;

    private Themes(Judge judge, List<Ply> line) {
        this.judge = judge;
        this.line = line;
        key = line.get(0);
        pupil = key.mover();
    }

    static Set<Theme> of(Judge judge, List<Ply> line) {
        Themes themes = new Themes(judge, line);
        return Arrays.stream(Theme.values())
                .filter(theme -> theme.occursIn(line.get(0).before().rules()) && themes.shows(theme))
                .collect(Collectors.toSet());
    }

    private boolean shows(Theme theme) {
        Goal goal = key.left();

        return switch (theme) {
            case SACRIFICE -> IntStream.range(1, line.size()).anyMatch(i -> sacrifice(line.get(i - 1), line.get(i)));
            case GREY_STONE_BLOCK -> goal.isWin() && line.stream().anyMatch(this::greyBlock);
            case FORCED_TAKE ->
                line.stream().anyMatch(ply -> ply.mover() != pupil && ply.move().isPass());
            case BLOCKADE -> blockade(line.get(line.size() - 1).after());
            case ZUGZWANG -> goal.isWin() && own().anyMatch(this::zugzwang);
            // Where one move wins a stone, the point is which stone it takes.
            case RUNNING_MILL -> !goal.equals(new Goal(Goal.Kind.GAIN, 1)) && own().anyMatch(Themes::runningMill);
            case CHOICE_OF_TAKE -> own().anyMatch(this::choiceOfTake);
            case DOUBLE_THREAT ->
                IntStream.range(2, line.size()).anyMatch(i -> doubleThreat(line.get(i - 2), line.get(i)));
            case OPEN_AND_CLOSE -> opensAndCloses();
            case ONLY_WIN ->
                goal.equals(Goal.KEEP)
                        && !keepsDraw()
                        && judge.solutions(key.before(), goal).stream()
                                .allMatch(Mirrors.of(key.before(), key.move())::contains);
            case MAKE_PATTERN -> goal.isAboutStones() && goal.isAttack() && line.size() == 1 && key.takes();
            case BLOCK -> blocks();
            case FORCING_MOVES ->
                goal.isAboutStones()
                        && own().count() > 2
                        && own().allMatch(ply -> ply.takes() || Glance.targets(ply.after(), pupil) != 0);
            case QUIET_MOVE -> goal.isAttack() && quiet();
            case TWO_STEP_LIMIT ->
                line.stream().anyMatch(ply -> heldBack(ply.before())) && (!goal.isAboutStones() || limitDecides());
            case LONG_DIAGONAL, FIVE_LINE, FOUR_DIAGONAL, THREE_DIAGONAL, SQUARE ->
                forms(theme.pattern().orElseThrow());
            case DEFENCE ->
                goal.isDraw()
                        || (goal.kind() == Goal.Kind.SAFE && !blocks())
                        || (goal.equals(Goal.KEEP) && keepsDraw());
            case PLACING -> key.before().phase() == Phase.PLACE;
        };
    }

    private Stream<Ply> own() {
        return line.stream().filter(ply -> ply.mover() == pupil);
    }

    private boolean keepsDraw() {
        return judge.keepsDraw(key.before());
    }

    /** The key of a defence stands where the opponent would have formed a pattern. */
    private boolean blocks() {
        Point to = key.move().to();
        return key.left().kind() == Goal.Kind.SAFE
                && to != null
                && (Glance.targets(key.before(), pupil.other()) & to.bit()) != 0;
    }

    /** The pupil forms again a pattern that an earlier slide of the solution has opened. */
    private boolean opensAndCloses() {
        Set<Pattern> opened = new HashSet<>();
        for (Ply ply : own().toList()) {
            if (ply.before().formedBy(ply.move()).stream().anyMatch(opened::contains)) return true;
            Point from = ply.move().from();
            ply.before().formed(pupil).stream()
                    .filter(pattern -> from != null && pattern.points().contains(from))
                    .forEach(opened::add);
        }
        return false;
    }

    private boolean quiet() {
        return !key.takes() && key.after().result().isEmpty() && Glance.targets(key.after(), pupil) == 0;
    }

    /** The pupil offers a stone, and the opponent takes it. */
    private boolean sacrifice(Ply offer, Ply reply) {
        if (offer.mover() != pupil || reply.mover() == pupil || !reply.takes()) return false;
        return new Sacrifices(offer.before().rules())
                .offers(PackedPosition.of(offer.before()), PackedMove.pack(offer.move()));
    }

    /** A grey stone stands on the one point that a pattern of the opponent lacks, and the pupil needs it there. */
    private boolean greyBlock(Ply ply) {
        Setup after = ply.after().setup();
        if (ply.mover() != pupil || after.grey() == 0 || after.hand(pupil.other()) == 0) return false;
        Board board = ply.after().board();
        for (Point grey : board.points(after.grey())) {
            long completed =
                    board.formed(after.stones(pupil.other()) | grey.bit()) & board.patternsThrough(grey.index());
            if (completed != 0 && !stillWins(after.with(grey, Stone.NONE), ply.left())) return true;
        }
        return false;
    }

    private boolean blockade(Position end) {
        return end.result().equals(Optional.of(Result.winFor(pupil))) && end.count(pupil.other()) >= Material.LEAST;
    }

    /** The pupil would not win, or beyond the tables not in time, if the opponent could skip the reply. */
    private boolean zugzwang(Ply ply) {
        Position after = ply.after();
        if (after.phase() != Phase.MOVE
                || after.turn() == pupil
                || after.result().isPresent()) return false;
        if (after.legalMoves().contains(Move.PASS)) return false;
        Setup skipped = after.setup().withTurn(pupil);
        Optional<Proof> value = judge.values().inTables(skipped.validate());
        return value.isPresent() ? !value.get().isWinFor(pupil) : !stillWins(skipped, ply.left());
    }

    private boolean stillWins(Setup changed, Goal beforeMove) {
        return judge.values()
                .winWithin(changed.validate(), pupil, beforeMove.moves() - 1)
                .isPresent();
    }

    private static boolean runningMill(Ply ply) {
        Point from = ply.move().from();
        return from != null
                && ply.takes()
                && ply.before().formed(ply.mover()).stream()
                        .anyMatch(pattern -> pattern.points().contains(from));
    }

    /** Nearly every fight for a stone has some wrong take, so there at least half of them must be. */
    private boolean choiceOfTake(Ply ply) {
        if (!ply.takes()) return false;
        List<Move> takes = ply.before().legalMoves().stream()
                .filter(move -> move.taking(ply.move().takes()).equals(ply.move()))
                .toList();
        long wrong = takes.stream()
                .filter(move -> !judge.meets(ply.before(), ply.left(), move))
                .count();
        return ply.left().isAboutStones() ? 2 * wrong >= takes.size() : wrong > 0;
    }

    /** A new threat makes two, and the pupil's next move carries one of them out. */
    private boolean doubleThreat(Ply ply, Ply next) {
        Point to = next.move().to();
        if (ply.mover() != pupil || next.mover() != pupil || !next.takes() || to == null) return false;
        int targets = Glance.targets(ply.after(), pupil);
        return ply.after().turn() != pupil
                && (targets & to.bit()) != 0
                && Integer.bitCount(targets) >= 2
                && (targets & ~Glance.targets(ply.before(), pupil)) != 0;
    }

    /** Whether a ban forbids a slide that would otherwise be legal. */
    private static boolean heldBack(Position position) {
        if (position.bans().isEmpty()) return false;
        Position free = position.setup().withBans(List.of()).validate();
        return !free.legalMoves().equals(position.legalMoves());
    }

    /** Whether other first moves would meet the goal if there were no two-step limit. */
    private boolean limitDecides() {
        Position start = key.before();
        Position free = start.setup()
                .withBans(List.of())
                .withRules(start.rules().with(Option.REFORM_BAN, "0"))
                .validate();
        return !judge.solutions(free, key.left()).equals(judge.solutions(start, key.left()));
    }

    /** Whether the pupil forms a pattern of the kind, or blocks one. */
    private boolean forms(Pattern.Kind kind) {
        Point to = key.move().to();
        int enemy = key.before().stones(pupil.other());
        Stream<Pattern> patterns = to != null && blocks()
                ? key.before().board().patterns().stream().filter(pattern -> (pattern.mask() & ~enemy) == to.bit())
                : own().flatMap(ply -> ply.before().formedBy(ply.move()).stream());
        return patterns.anyMatch(pattern -> pattern.kind() == kind);
    }
}
