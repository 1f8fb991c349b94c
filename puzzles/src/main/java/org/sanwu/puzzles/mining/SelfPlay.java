package org.sanwu.puzzles.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.puzzle.Theme;

/** Plays quick games in which each side follows its first {@link Glance}, and now and then not even that. */
final class SelfPlay {
    private static final int MOST_PLIES = 70;

    private final Rules rules;
    private final Phase phase;
    private final @Nullable Theme theme;
    private final Random random;

    /**
     * One side of one game.
     *
     * @param carelessness the share of its moves that are random
     * @param ambition a pattern that it likes to place on, without which the long ones would hardly ever be formed
     */
    private record Player(double carelessness, Pattern ambition) {}

    /** With a theme, the games are steered towards it. */
    SelfPlay(Rules rules, Phase phase, @Nullable Theme theme, long seed) {
        this.theme = theme;
        this.rules = rules;
        this.phase = phase;
        random = new Random(31 * seed + (phase == Phase.PLACE ? 1 : 2));
    }

    /** The positions of one more game in which the mover might have a short win, in random order. */
    List<Position> nextGame() {
        Player white = newPlayer();
        Player black = newPlayer();
        Set<Position> promising = new LinkedHashSet<>();
        Position at = start();
        for (int ply = 0; ply < MOST_PLIES && at.result().isEmpty() && !isPast(at); ply++) {
            if (at.phase() == phase && isPromising(at) && mightShowTheme(at)) promising.add(at);
            at = at.playUnchecked(choose(at, at.turn() == Side.WHITE ? white : black));
        }
        List<Position> positions = new ArrayList<>(promising);
        Collections.shuffle(positions, random);
        return positions;
    }

    /**
     * Wu Fu Qi is won only by taking ten stones, so by the time a full game nears its end any move would do. Its games
     * start with fewer stones in hand.
     */
    private Position start() {
        if (!rules.hasTakePhases()) return rules.start();
        int stones = (phase == Phase.PLACE ? 4 : 5) + random.nextInt(4);
        return rules.start()
                .setup()
                .withHands(stones + random.nextInt(2), stones)
                .validate();
    }

    private boolean isPast(Position position) {
        return phase == Phase.PLACE
                ? position.phase() != Phase.PLACE
                : Material.of(position).isWithin(Material.SMALL);
    }

    private Player newPlayer() {
        List<Pattern> patterns = rules.board().patterns();
        List<Pattern.Kind> kinds =
                patterns.stream().map(Pattern::kind).distinct().toList();
        Pattern.Kind kind = wantedPattern().orElseGet(() -> kinds.get(random.nextInt(kinds.size())));
        List<Pattern> alike =
                patterns.stream().filter(pattern -> pattern.kind() == kind).toList();
        return new Player(random.nextDouble(), alike.get(random.nextInt(alike.size())));
    }

    private Move choose(Position position, Player player) {
        List<Move> moves = new ArrayList<>(position.legalMoves());
        Collections.shuffle(moves, random);
        if (position.phase() == Phase.PLACE && random.nextBoolean()) {
            for (Move move : moves) {
                if (player.ambition().points().contains(move.to())) return move;
            }
        }
        return random.nextDouble() < player.carelessness()
                ? moves.get(0)
                : Glance.rank(position, moves).get(0);
    }

    /** Whether the game could end soon, and is not so one-sided that any move would do. */
    private boolean isPromising(Position position) {
        int enemy = position.count(position.turn().other());
        if (position.count(position.turn()) - enemy > 3
                || position.hand(position.turn()) >= PuzzleFilter.LONGEST_SEARCH) return false;
        return enemy <= 5 || (!rules.hasTakePhases() && (phase == Phase.PLACE || cramped(position)));
    }

    /** A cheap test that spares the search most positions when the theme is a rare one. */
    private boolean mightShowTheme(Position position) {
        Side enemy = position.turn().other();
        if (theme == Theme.GREY_STONE_BLOCK)
            return position.hand(enemy) > 0
                    && (position.setup().grey() | Glance.targets(position, position.turn())) != 0;
        int own = position.stones(position.turn());
        return wantedPattern()
                .map(kind -> rules.board().patterns().stream()
                        .anyMatch(pattern -> pattern.kind() == kind && Integer.bitCount(pattern.mask() & ~own) <= 1))
                .orElse(true);
    }

    private Optional<Pattern.Kind> wantedPattern() {
        return Optional.ofNullable(theme).flatMap(Theme::pattern);
    }

    private static boolean cramped(Position position) {
        return position.setup()
                        .withTurn(position.turn().other())
                        .validate()
                        .legalMoves()
                        .size()
                <= 4;
    }
}
