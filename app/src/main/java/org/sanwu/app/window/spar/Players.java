package org.sanwu.app.window.spar;

import java.util.Optional;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Side;
import org.sanwu.app.text.Text;

/** Who sits at the board. */
sealed interface Players {
    String name(Side side);

    /** The computer's strength, if it plays this side. */
    Optional<Strength> computer(Side side);

    record AgainstComputer(Side human, Strength strength) implements Players {
        @Override
        public String name(Side side) {
            return side == human ? Text.of("spar.you") : Text.of("spar.computer", strength);
        }

        @Override
        public Optional<Strength> computer(Side side) {
            return side == human ? Optional.empty() : Optional.of(strength);
        }
    }

    /** One who gives no name is called by the colour. */
    record TwoPeople(String white, String black) implements Players {
        @Override
        public String name(Side side) {
            String given = side == Side.WHITE ? white : black;
            return given.isBlank() ? Text.describe(side) : given.strip();
        }

        @Override
        public Optional<Strength> computer(Side side) {
            return Optional.empty();
        }
    }
}
