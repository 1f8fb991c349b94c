package org.sanwu.app.window.search.theory;

import java.text.NumberFormat;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.theory.BoardMap;

/** The board with, on each point, the share of wins among the placements that have a stone there. */
final class MapPane extends Inquiry<BoardMap> {
    /** A share this near to that of all placements is not coloured. */
    private static final double EVEN = 0.005;

    private boolean enemy;

    MapPane(Workbench workbench) {
        super(workbench);
    }

    @Override
    Function<Monitor, BoardMap> work(Asked search) {
        return monitor -> BoardMap.of(prepare(search, monitor), monitor);
    }

    @Override
    JComponent view(Asked search, BoardMap map) {
        if (map.all().wins() == 0 || map.all().wins() == map.all().total())
            return Widgets.emptyPane(Icons.INFO, Text.of("theory.alike"), SearchWords.nothingToTell(map.all()));
        BoardView board = new BoardView();
        board.setName("map");
        board.setDrawing(false);
        JPanel list = Widgets.panel("insets 0, wrap 2, gap 10 4", "[right][grow, fill]", "[top]");
        JPanel side = Widgets.panel("insets 0, wrap, gapy 6", "[grow, fill]", "");
        Runnable redraw = () -> show(search.query().rules(), map, board, list);
        ButtonGroup group = new ButtonGroup();
        for (boolean theirs : new boolean[] {false, true}) {
            JRadioButton button =
                    new JRadioButton(theirs ? Text.of("theory.mapEnemy") : Text.of("theory.mapOwn"), theirs == enemy);
            button.addActionListener(event -> {
                enemy = theirs;
                redraw.run();
            });
            group.add(button);
            side.add(button, "wmin 0");
        }
        side.add(Widgets.note(SearchWords.summary(map) + "\n" + Text.of("theory.mapColours")), "wmin 0, gaptop 4");
        side.add(list, "wmin 0, gaptop 4");
        redraw.run();
        JPanel panel = Widgets.panel("insets 10 0 0 0, gap 16", "[grow, fill][250!, fill]", "[grow, fill]");
        panel.add(board, "w 0:0:, h 0:0:");
        panel.add(Widgets.scrollDown(side), "h 0:0:");
        return panel;
    }

    private void show(Rules rules, BoardMap map, BoardView board, JPanel list) {
        Hints hints = Hints.NONE;
        NumberFormat percent = NumberFormat.getPercentInstance(Text.language().locale());
        list.removeAll();
        for (BoardMap.Spot spot : enemy ? map.enemy() : map.own()) {
            double lead = spot.placements().shareOfWins() - map.all().shareOfWins();
            Tone tone = Math.abs(lead) < EVEN ? Tone.UNKNOWN : lead > 0 ? Tone.WIN : Tone.LOSS;
            for (Point point : spot.points())
                hints = hints.label(point, percent.format(spot.placements().shareOfWins()), tone);
            list.add(Widgets.tint(Widgets.label(SearchWords.percent(spot.placements())), tone), "aligny top");
            list.add(Widgets.paragraph(Text.describe(spot.points())), "wmin 0");
        }
        list.revalidate();
        list.repaint();
        Setup drawn = map.drawn()
                .map(shape -> Setup.endgame(rules, shape.own(), shape.enemy()))
                .orElseGet(() -> Setup.endgame(rules, 0, 0));
        board.show(Diagram.of(drawn).without(Detail.SIDES, Detail.PRISONERS).withHints(hints));
    }
}
