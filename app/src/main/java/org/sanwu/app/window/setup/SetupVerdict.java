package org.sanwu.app.window.setup;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.Appraiser;
import org.sanwu.app.window.board.Prompts;
import org.sanwu.app.window.board.ValueCard;
import org.sanwu.app.window.shell.Workbench;

/** Says what is wrong with the set-up or, once nothing is, what is known of it. */
final class SetupVerdict {
    private SetupVerdict() {}

    static JComponent of(Workbench workbench, SetupModel model) {
        Appraiser appraiser = new Appraiser(workbench);
        ValueCard card = new ValueCard(workbench, appraiser);
        model.addListener(() -> model.position()
                .ifPresentOrElse(
                        position -> {
                            if (model.isPicture()) {
                                card.say(Text.of("setup.picture"), null, Text.of("setup.pictureAdvice"));
                                return;
                            }
                            appraiser.show(position);
                            card.setNote(Prompts.of(position));
                        },
                        () -> listFaults(card, model.setup())));
        return card;
    }

    private static void listFaults(ValueCard card, Setup setup) {
        if (setup.vacant() == setup.rules().board().all() && setup.phase() == Phase.MOVE) {
            card.say(Text.of("setup.emptyTitle"), null, Text.of("setup.emptyAdvice"));
        } else {
            Stream<String> faults = setup.faults().stream().map(fault -> "• " + Text.describe(fault));
            card.say(Text.of("setup.notYet"), Tone.FAULT, faults.collect(Collectors.joining("\n")));
        }
    }
}
