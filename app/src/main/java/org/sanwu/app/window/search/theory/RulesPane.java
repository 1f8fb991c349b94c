package org.sanwu.app.window.search.theory;

import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.RuleWords;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.theory.RuleOfThumb;
import org.sanwu.db.search.theory.Theory;

/** The rules of thumb for a query, each with its positions, its exceptions and a way to teach it. */
final class RulesPane extends Inquiry<Theory> {
    private final Consumer<Condition> open;

    RulesPane(Workbench workbench, Consumer<Condition> open) {
        super(workbench);
        this.open = open;
    }

    @Override
    Function<Monitor, Theory> work(Asked search) {
        return monitor -> Theory.of(prepare(search, monitor), monitor);
    }

    @Override
    JComponent view(Asked search, Theory theory) {
        if (theory.rules().isEmpty())
            return Widgets.emptyPane(Icons.INFO, Text.of("theory.noRule"), SearchWords.nothingToTell(theory.all()));
        JPanel list = Widgets.panel("insets 10 0 0 0, wrap, gapy 8", "[grow, fill]", "");
        list.add(Widgets.note(RuleWords.summary(theory)), "wmin 0");
        theory.rules().forEach(rule -> list.add(card(theory, rule), "wmin 0"));
        return Widgets.scrollDown(list);
    }

    private JComponent card(Theory theory, RuleOfThumb rule) {
        JPanel card = Widgets.card("insets 10 14 10 14, gap 8 6", "[][grow, fill][][][]", "");
        JButton exceptions =
                new JButton(Actions.of(Text.of("theory.exceptions"), () -> open.accept(rule.exceptions())));
        exceptions.setEnabled(rule.wrong() > 0);
        card.add(Widgets.styled(Widgets.paragraph(RuleWords.sentence(theory, rule)), "bold"), "span, growx, wmin 0");
        card.add(Widgets.badge(RuleWords.reliability(rule), rule.wins() ? Tone.WIN : Tone.LOSS));
        card.add(Widgets.muted(RuleWords.exceptions(rule)), "wmin 0");
        card.add(new JButton(Actions.of(Text.of("theory.examples"), () -> open.accept(rule.examples()))));
        card.add(exceptions);
        JButton lesson =
                new JButton(Actions.of(Text.of("theory.makeLesson"), Icons.LESSONS, () -> teach(theory, rule)));
        lesson.setName("lesson." + theory.rules().indexOf(rule));
        card.add(lesson);
        return card;
    }

    private void teach(Theory theory, RuleOfThumb rule) {
        workbench.addStudy(
                Text.of("theory.writingLesson"),
                monitor -> new RuleLesson(theory, rule, workbench.folder().tables(), monitor).write());
    }
}
