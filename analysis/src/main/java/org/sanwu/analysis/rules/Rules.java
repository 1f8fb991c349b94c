package org.sanwu.analysis.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;

/** A game with its options. Two are equal when their names are. */
public final class Rules {
    private final Game game;
    private final Map<Option, String> options;
    private final String name;
    private final Board board;
    private final boolean flying;
    private final boolean grey;
    private final boolean lastPlacerSlidesFirst;
    private final int reformBan;

    private Rules(Game game, Map<Option, String> changes) {
        this.game = game;
        Map<Option, String> defaults = game.defaults();
        Map<Option, String> all = new EnumMap<>(defaults);
        all.putAll(changes);
        options = Collections.unmodifiableMap(all);
        StringBuilder text = new StringBuilder(game.toString());
        all.forEach((option, value) -> {
            if (!value.equals(defaults.get(option)))
                text.append(',').append(option).append('=').append(value);
        });
        name = text.toString();
        Board rings = "on".equals(all.get(Option.DIAGONALS)) ? Board.RINGS_WITH_DIAGONALS : Board.RINGS;
        board = game == Game.WUFU ? Board.GRID : rings;
        flying = "on".equals(all.get(Option.FLYING));
        grey = !"off".equals(all.get(Option.GREY));
        lastPlacerSlidesFirst = "second".equals(all.get(Option.FIRST_SLIDE));
        reformBan = Integer.parseInt(all.getOrDefault(Option.REFORM_BAN, "0"));
    }

    /** The game with some options changed; throws a {@link RulesFault} for each that it cannot have. */
    public static Rules of(Game game, Map<Option, String> changes) {
        List<Fault> faults = new ArrayList<>();
        changes.forEach((option, value) -> {
            if (!game.defaults().containsKey(option)) {
                faults.add(RulesFault.OPTION_NOT_IN_GAME.with(option.toString(), game.toString()));
            } else if (!option.choices().contains(value)) {
                faults.add(RulesFault.UNKNOWN_VALUE.with(option.toString(), value, option.choices()));
            }
        });
        if (!faults.isEmpty()) throw new FaultException(faults);
        return new Rules(game, changes);
    }

    public Rules with(Option option, String value) {
        Map<Option, String> changed = new EnumMap<>(options);
        changed.put(option, value);
        return of(game, changed);
    }

    public Game game() {
        return game;
    }

    /** Every option of the game with its value, in alphabetical order. */
    public Map<Option, String> options() {
        return options;
    }

    public Board board() {
        return board;
    }

    /** How many stones the side starts with. */
    public int stones(Side side) {
        String each = options.get(Option.STONES);
        if (each != null) return Integer.parseInt(each);
        return side == Side.WHITE ? 13 : 12;
    }

    /** Whether a side with three stones may move to any empty point. */
    public boolean flying() {
        return flying;
    }

    /** Whether a stone taken during placing stays as a grey one. */
    public boolean grey() {
        return grey;
    }

    public boolean lastPlacerSlidesFirst() {
        return lastPlacerSlidesFirst;
    }

    /** For how many own turns a side may not form a pattern that it has left. */
    public int reformBan() {
        return reformBan;
    }

    /** Whether a placement takes a stone for each pattern that it forms, rather than one in all. */
    public boolean takesForEachPattern() {
        return game == Game.WUFU;
    }

    /** Whether the game has the opening capture, and a blocked side passes and gives up a stone rather than loses. */
    public boolean hasTakePhases() {
        return game == Game.WUFU;
    }

    /** The result when every point of a ring board holds a live stone and this side is to move. */
    public Result fullBoardResult(Side mover) {
        return switch (options.getOrDefault(Option.FULL_BOARD, "mover-loses")) {
            case "draw" -> Result.DRAW;
            case "first-loses" -> Result.BLACK_WINS;
            default -> Result.winFor(mover.other());
        };
    }

    /** The empty board with full hands. */
    public Position start() {
        return Setup.empty(this)
                .withPhase(Phase.PLACE)
                .withHands(stones(Side.WHITE), stones(Side.BLACK))
                .validate();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules && name.equals(rules.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** The rules name: the game, then the options that differ from its defaults. */
    @Override
    public String toString() {
        return name;
    }
}
