package org.sanwu.app.window.drill;

import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.repertoire.DrillBook;
import org.sanwu.puzzles.repertoire.Memory;
import org.sanwu.puzzles.repertoire.Repertoire;

/** A button for each side's repertoire in the open chapter, which tells how much of it is due. */
public final class DrillBar extends JPanel {
    private final Workbench workbench;
    private final Supplier<Chapter> chapter;
    private final Lane counting;
    private final Map<Side, JButton> buttons = new EnumMap<>(Side.class);
    private final Runnable countSoon = Widgets.debounced(400, this::count);
    private Optional<Chapter> counted = Optional.empty();

    public DrillBar(Workbench workbench, Supplier<Chapter> chapter, Consumer<Side> drill) {
        super(new MigLayout("insets 8 10 8 10", "[grow, fill, sg][grow, fill, sg]"));
        this.workbench = workbench;
        this.chapter = chapter;
        counting = workbench.jobs().latest();
        setBorder(Widgets.rule(1, 0, 0, 0));
        for (Side side : Side.values()) {
            JButton button = new JButton(Actions.of(Text.of("drill.as", side), () -> drill.accept(side)));
            button.setName("drill." + side.name());
            button.setIcon(new StoneIcon(Stone.of(side), 16));
            button.setRequestFocusEnabled(false);
            buttons.put(side, button);
            add(button, "wmin 0");
        }
    }

    /** Counts again soon if the chapter has changed. */
    public void follow() {
        if (!counted.equals(Optional.of(chapter.get()))) countSoon.run();
    }

    public void count() {
        Chapter open = chapter.get();
        counted = Optional.of(open);
        counting.run(monitor -> {
                    Memory memory = DrillBook.currentMemory(workbench.folder());
                    return Stream.of(Side.values())
                            .collect(Collectors.toMap(
                                    side -> side,
                                    side -> memory.standing(Repertoire.of(open.top(), side), Instant.now())));
                })
                .onFault(toldElsewhere -> {})
                .onDone(standings -> standings.forEach(this::show));
    }

    private void show(Side side, Memory.Standing standing) {
        JButton button = Objects.requireNonNull(buttons.get(side));
        int due = standing.due().size();
        button.setText(due == 0 ? Text.of("drill.as", side) : Text.of("drill.asDue", side, due));
        button.setToolTipText(DrillView.words(standing));
    }
}
