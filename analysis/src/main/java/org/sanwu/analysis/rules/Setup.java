package org.sanwu.analysis.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;

/**
 * A position as someone typed or painted it, not yet checked. {@link #validate()} makes it a {@link Position}.
 *
 * @param white the set of points with white stones; likewise {@code black} and {@code grey}
 * @param bans in the order of their notation
 */
public record Setup(
        Rules rules,
        int white,
        int black,
        int grey,
        Side turn,
        Phase phase,
        int whiteHand,
        int blackHand,
        List<Ban> bans) {
    public Setup {
        if (((white & black)
                        | (white & grey)
                        | (black & grey)
                        | ((white | black | grey) & ~rules.board().all()))
                != 0) {
            throw new IllegalArgumentException("stones overlap or lie off the board");
        }
        if (whiteHand < 0 || blackHand < 0) throw new IllegalArgumentException("negative hand");
        bans = bans.size() < 2
                ? List.copyOf(bans)
                : bans.stream().sorted(Comparator.comparing(Ban::toString)).toList();
    }

    /** No stones and empty hands, with White to slide. */
    public static Setup empty(Rules rules) {
        return endgame(rules, 0, 0);
    }

    /** These sets of stones and empty hands, with White to slide. */
    public static Setup endgame(Rules rules, int white, int black) {
        return new Setup(rules, white, black, 0, Side.WHITE, Phase.MOVE, 0, 0, List.of());
    }

    /** The set of points with the side's stones. */
    public int stones(Side side) {
        return side == Side.WHITE ? white : black;
    }

    public int hand(Side side) {
        return side == Side.WHITE ? whiteHand : blackHand;
    }

    /** The side's stones on the board and in the hand. */
    public int count(Side side) {
        return Integer.bitCount(stones(side)) + hand(side);
    }

    /** The set of empty points. */
    public int vacant() {
        return rules.board().all() & ~(white | black | grey);
    }

    public Stone at(Point point) {
        if ((white & point.bit()) != 0) return Stone.WHITE;
        if ((black & point.bit()) != 0) return Stone.BLACK;
        return (grey & point.bit()) != 0 ? Stone.GREY : Stone.NONE;
    }

    public Setup with(Point point, Stone stone) {
        return new Setup(
                rules,
                put(white, point, stone == Stone.WHITE),
                put(black, point, stone == Stone.BLACK),
                put(grey, point, stone == Stone.GREY),
                turn,
                phase,
                whiteHand,
                blackHand,
                bans);
    }

    private static int put(int mask, Point point, boolean present) {
        return present ? mask | point.bit() : mask & ~point.bit();
    }

    public Setup withTurn(Side side) {
        return new Setup(rules, white, black, grey, side, phase, whiteHand, blackHand, bans);
    }

    public Setup withPhase(Phase newPhase) {
        return new Setup(rules, white, black, grey, turn, newPhase, whiteHand, blackHand, bans);
    }

    public Setup withHands(int forWhite, int forBlack) {
        return new Setup(rules, white, black, grey, turn, phase, forWhite, forBlack, bans);
    }

    public Setup withBans(List<Ban> newBans) {
        return new Setup(rules, white, black, grey, turn, phase, whiteHand, blackHand, newBans);
    }

    /** The same under other rules. Stones and bans are dropped if the board has other points. */
    public Setup withRules(Rules other) {
        if (other.board().size() != rules.board().size()) return empty(other).withTurn(turn);
        return new Setup(other, white, black, grey, turn, phase, whiteHand, blackHand, bans);
    }

    public Setup transform(Symmetry symmetry) {
        return new Setup(
                rules,
                symmetry.points(white),
                symmetry.points(black),
                symmetry.points(grey),
                turn,
                phase,
                whiteHand,
                blackHand,
                bans.stream()
                        .map(ban -> new Ban(ban.side(), symmetry.apply(ban.pattern()), ban.turns()))
                        .toList());
    }

    /** Each side gets the other's stones, hand, bans and turn. */
    public Setup swapColours() {
        return new Setup(
                rules,
                black,
                white,
                grey,
                turn.other(),
                phase,
                blackHand,
                whiteHand,
                bans.stream()
                        .map(ban -> new Ban(ban.side().other(), ban.pattern(), ban.turns()))
                        .toList());
    }

    /** Every {@link SetupFault}; none if this is a position. */
    public List<Fault> faults() {
        return SetupCheck.faults(this);
    }

    /** The position, or a {@link FaultException} that lists every fault. */
    public Position validate() {
        List<Fault> faults = faults();
        if (!faults.isEmpty()) throw new FaultException(faults);
        return new Position(this);
    }

    /** The notation: {@code RULES BOARD TURN PHASE WHITE_HAND BLACK_HAND [BANS]}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(64).append(rules).append(' ');
        for (Point point : rules.board().points()) {
            if (point.index() > 0 && rules.board().point(point.index() - 1).rank() != point.rank()) text.append('/');
            text.append(
                    switch (at(point)) {
                        case WHITE -> 'W';
                        case BLACK -> 'B';
                        case GREY -> 'x';
                        case NONE -> '.';
                    });
        }
        text.append(turn == Side.WHITE ? " w " : " b ").append(phase.name().toLowerCase(Locale.ROOT));
        text.append(' ').append(whiteHand).append(' ').append(blackHand);
        for (int i = 0; i < bans.size(); i++) text.append(i == 0 ? ' ' : ',').append(bans.get(i));
        return text.toString();
    }
}
