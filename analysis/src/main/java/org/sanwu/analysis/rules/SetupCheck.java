package org.sanwu.analysis.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.fault.Fault;

/** Finds every fault of a set-up. It need not be reachable in play. */
final class SetupCheck {
    private final Setup setup;
    private final Rules rules;
    private final List<Fault> faults = new ArrayList<>();

    private SetupCheck(Setup setup) {
        this.setup = setup;
        rules = setup.rules();
    }

    static List<Fault> faults(Setup setup) {
        SetupCheck check = new SetupCheck(setup);
        check.stones();
        check.phase();
        check.bans();
        return List.copyOf(check.faults);
    }

    private void stones() {
        for (Side side : Side.values()) {
            if (setup.count(side) > rules.stones(side))
                add(SetupFault.TOO_MANY_STONES, side, setup.count(side), rules.stones(side));
        }
        if (setup.count(Side.WHITE) <= 2 && setup.count(Side.BLACK) <= 2) add(SetupFault.BOTH_SIDES_LOST);
        if (setup.grey() != 0 && !rules.grey())
            add(SetupFault.GREY_IS_OFF, rules.board().points(setup.grey()));
    }

    private void phase() {
        if (setup.phase() == Phase.PLACE) {
            if (setup.hand(setup.turn()) == 0) add(SetupFault.NOTHING_TO_PLACE, setup.turn());
            int hands = setup.whiteHand() + setup.blackHand();
            int room = Integer.bitCount(setup.vacant());
            if (hands > room) add(SetupFault.NO_ROOM_FOR_HANDS, hands, room);
            return;
        }
        for (Side side : Side.values()) {
            if (setup.hand(side) > 0) add(SetupFault.HAND_AFTER_PLACING, side);
        }
        if (setup.grey() != 0) add(SetupFault.GREY_AFTER_PLACING, rules.board().points(setup.grey()));
        if (setup.phase() != Phase.MOVE && !rules.hasTakePhases()) add(SetupFault.TAKE_PHASE_NOT_IN_GAME);
    }

    private void bans() {
        if (setup.bans().isEmpty()) return;
        if (!rules.options().containsKey(Option.REFORM_BAN)) {
            add(SetupFault.BAN_NOT_IN_GAME);
            return;
        }
        if (setup.phase() == Phase.PLACE || setup.phase() == Phase.TAKE2) add(SetupFault.BAN_BEFORE_SLIDING);
        Set<Ban> seen = new HashSet<>();
        for (Ban ban : setup.bans()) {
            Pattern pattern = ban.pattern();
            if (ban.turns() < 1 || ban.turns() > rules.reformBan())
                add(SetupFault.BAN_LENGTH, pattern, ban.turns(), rules.reformBan());
            if (!seen.add(new Ban(ban.side(), pattern, 1))) add(SetupFault.BAN_TWICE, pattern, ban.side());
            if ((pattern.mask() & ~setup.stones(ban.side())) == 0)
                add(SetupFault.BAN_ON_FORMED_PATTERN, pattern, ban.side());
        }
    }

    private void add(SetupFault reason, Object... details) {
        faults.add(reason.with(details));
    }
}
