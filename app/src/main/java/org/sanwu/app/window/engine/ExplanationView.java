package org.sanwu.app.window.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.sanwu.analysis.engine.explain.Fact;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.FactWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** The position in a sentence or two, with the rest of its facts on request. */
final class ExplanationView extends Pane {
    private final ToolHost host;
    private final JTextArea words = Widgets.paragraph("");
    private final JPanel legend = Widgets.panel("insets 2 0 0 0, gap 12 0, wrap 2", "", "");
    private final Action keep = Actions.of(Text.of("explain.keep"), Icons.COMMENT, this::keep);
    private final Action all = Actions.toggle(Text.of("explain.all"), Icons.MORE, null, false, this::showAll);
    private List<Fact> facts = List.of();
    private boolean inPlay;
    private boolean everything;

    ExplanationView(ToolHost host) {
        super("insets 6 0 0 0, gapy 2", "[grow, fill][]", "");
        this.host = host;
        setBorder(Widgets.rule(1, 0, 0, 0));
        words.setName("explanation");
        add(Widgets.bold(Text.of("explain.title")), "wmin 0");
        add(Widgets.toolbar(all, keep), "wrap");
        add(words, "span, growx, wmin 0");
        add(legend, "span, wmin 0");
    }

    /** There are no words unless the facts are of a game that goes on. */
    void show(boolean ofGameInPlay, List<Fact> found) {
        inPlay = ofGameInPlay;
        facts = found;
        refresh();
    }

    private void showAll(boolean on) {
        everything = on;
        refresh();
        host.redrawBoard();
    }

    private List<Fact> shown() {
        return everything ? facts : facts.stream().limit(FactWords.FEW).toList();
    }

    private void refresh() {
        if (!inPlay) words.setText("");
        else if (facts.isEmpty()) words.setText(Text.of("explain.nothing"));
        else words.setText(FactWords.of(shown()));
        all.setEnabled(everything || facts.size() > FactWords.FEW);
        keep.setEnabled(!facts.isEmpty());
        refreshLegend();
    }

    /** Names the colours that are on the board. The first is also that of the line's first move. */
    private void refreshLegend() {
        Map<String, Tone> meanings = new LinkedHashMap<>();
        if (!words.getText().isEmpty()) meanings.put(Text.of("explain.legend.move"), Tone.ACCENT);
        for (Fact fact : shown())
            fact.marks().forEach(mark -> meanings.put(FactWords.legend(fact, mark.colour()), tone(mark)));
        legend.removeAll();
        meanings.forEach((meaning, tone) ->
                legend.add(Widgets.tint(Widgets.styled(Widgets.label("● " + meaning), "small"), tone), "wmin 0"));
        legend.revalidate();
        legend.repaint();
    }

    /** Adds the words to the node's comment and the marks to its own, after whatever the author has there. */
    private void keep() {
        List<Mark> marks =
                shown().stream().flatMap(fact -> fact.marks().stream()).toList();
        Annotations added = Annotations.NONE.withAfter(words.getText());
        host.session().annotate(Text.of("explain.keep"), notes -> {
            Annotations kept = notes.merge(added);
            for (Mark mark : marks) {
                if (kept.marks().stream().noneMatch(mark::covers)) kept = kept.toggle(mark);
            }
            return kept;
        });
    }

    Hints hints() {
        Hints hints = Hints.NONE;
        for (Fact fact : shown()) {
            for (Mark mark : fact.marks()) {
                if (mark instanceof Mark.Arrow arrow) hints = hints.arrow(arrow.from(), arrow.to(), tone(mark));
                if (mark instanceof Mark.Ring ring) hints = hints.light(ring.point(), tone(mark));
            }
            if (fact instanceof Fact.OfPattern about)
                hints = hints.light(about.pattern(), tone(fact.marks().get(0)));
        }
        return hints;
    }

    private static Tone tone(Mark mark) {
        return switch (mark.colour()) {
            case GREEN -> Tone.ACCENT;
            case RED -> Tone.FAULT;
            case BLUE -> Tone.DRAW;
            case YELLOW -> Tone.UNKNOWN;
        };
    }
}
