package org.sanwu.app.window.search;

import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** Lets the user pick a stone on the analysis board, and shows its {@link WhatIfMap} there. */
final class WhatIfPane extends Pane {
    final Action toggle = Actions.toggle(Text.of("search.whatIf"), Icons.EYE, null, false, this::switched);

    private final Workbench workbench;
    private final ToolHost host;
    private final Runnable reveal;
    private final Lane probing;
    private final JTextArea words = Widgets.note("");
    private final JButton solve = new JButton();
    private @Nullable Point stone;
    private @Nullable WhatIfMap map;

    /** It runs {@code reveal} when it is switched on, as it can only draw while its tab is in view. */
    WhatIfPane(Workbench workbench, ToolHost host, Runnable reveal) {
        super("insets 0, wrap, gapy 6, hidemode 3", "[grow, fill]", "");
        this.workbench = workbench;
        this.host = host;
        this.reveal = reveal;
        probing = workbench.jobs().latest();
        solve.addActionListener(event -> {
            if (map != null)
                SolveOffer.make(workbench, map.position().rules(), map.missing().orElseThrow());
        });
        add(new JToggleButton(toggle));
        add(words, "wmin 0");
        add(solve, "growx 0");
        say(Text.of("search.whatIfAdvice"));
    }

    void switchOff() {
        toggle.putValue(Action.SELECTED_KEY, false);
    }

    Diagram decorate(Diagram diagram) {
        return map == null ? diagram : diagram.withHints(diagram.hints().plus(map.hints()));
    }

    private void switched(boolean on) {
        stone = null;
        if (on) reveal.run();
        host.pickPoints(on ? this::picked : null);
        refresh();
    }

    private void picked(Point point) {
        Position position = host.session().position();
        if (position.at(point) != Stone.NONE) {
            stone = point;
            refresh();
        } else if (stone != null) {
            Position tried = WhatIfMap.moved(position, stone, point);
            String title = Text.of("search.whatIfChapter", stone, point);
            stone = point;
            host.session().addChapter(Chapter.of(title, tried));
        }
    }

    /** The position or the tables may have changed. The stone stays picked for as long as one stands on its point. */
    void refresh() {
        probing.cancel();
        boolean drawn = map != null;
        map = null;
        if (drawn) host.redrawBoard();
        Position position = host.session().position();
        Point from = stone != null && position.board().points().contains(stone) && position.at(stone) != Stone.NONE
                ? stone
                : null;
        stone = from;
        if (!Boolean.TRUE.equals(toggle.getValue(Action.SELECTED_KEY))) {
            say(Text.of("search.whatIfAdvice"));
        } else if (position.phase() == Phase.PLACE) {
            stone = null;
            say(Text.of("search.whatIfPlacing"));
        } else if (from == null) {
            say(Text.of("search.whatIfPick"));
        } else {
            probing.run(
                            Text.of("search.whatIf"),
                            monitor -> WhatIfMap.of(
                                    position, from, workbench.folder().values(monitor)))
                    .onDone(this::show)
                    .onFault(fault -> say(Text.describe(fault)));
        }
    }

    private void show(WhatIfMap found) {
        map = found;
        say(Text.of(
                "search.whatIfSummary",
                found.stone(),
                found.position().turn(),
                found.count(Outcome.WIN),
                found.count(Outcome.DRAW),
                found.count(Outcome.LOSS)));
        found.missing().ifPresent(table -> {
            say(Text.of("search.whatIfUnsolved", table));
            solve.setText(Text.of("search.solveTable", table));
            solve.setVisible(true);
        });
        host.redrawBoard();
    }

    private void say(String text) {
        words.setText(text);
        solve.setVisible(false);
    }
}
