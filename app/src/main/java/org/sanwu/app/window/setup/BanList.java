package org.sanwu.app.window.setup;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** Wu Fu Qi's bans: one row for each, with its turns left, and a menu that adds one. */
final class BanList extends Pane {
    private final SetupModel model;
    private final JButton add = new JButton(Text.of("setup.addBan"), Icons.ADD.icon(14));
    private List<Ban> shown = List.of();

    BanList(SetupModel model) {
        super("insets 0, wrap 3, gap 4 2", "[grow, fill][][]", "");
        this.model = model;
        add.addActionListener(event -> menu().show(add, 0, add.getHeight()));
        add(add, "span");
        model.addListener(this::refresh);
    }

    private void refresh() {
        if (shown.equals(model.setup().bans())) return;
        shown = model.setup().bans();
        while (getComponentCount() > 1) remove(1);
        for (Ban ban : shown) {
            JLabel name = Widgets.label(Text.describe(ban.pattern()));
            name.setIcon(new StoneIcon(Stone.of(ban.side()), 13));
            name.setToolTipText(Text.of("entry.ban", ban.pattern(), ban.side(), ban.turns()));
            add(name, "wmin 0");
            int next = ban.turns() % Math.max(1, model.setup().rules().reformBan()) + 1;
            Action turns = Actions.of(
                    Text.of("entry.turns", ban.turns()), () -> replace(ban, new Ban(ban.side(), ban.pattern(), next)));
            add(Widgets.tint(Widgets.toolButton(turns), Tone.ACCENT));
            add(Widgets.toolButton(Actions.of(Text.of("setup.removeBan"), Icons.CLOSE, () -> replace(ban, null))));
        }
        revalidate();
        repaint();
    }

    private void replace(@Nullable Ban old, @Nullable Ban fresh) {
        List<Ban> bans = new ArrayList<>(model.setup().bans());
        bans.remove(old);
        if (fresh != null) bans.add(fresh);
        model.set(model.setup().withBans(bans));
    }

    /** For each side, first the patterns that it could just have left, then all by kind. */
    private JPopupMenu menu() {
        Setup setup = model.setup();
        JPopupMenu menu = new JPopupMenu();
        for (Side side : Side.values()) {
            JMenu ofSide = new JMenu(Text.describe(side));
            ofSide.setIcon(new StoneIcon(Stone.of(side), 15));
            Map<Pattern.Kind, JMenu> kinds = new EnumMap<>(Pattern.Kind.class);
            for (Pattern pattern : setup.rules().board().patterns()) {
                int missing = Integer.bitCount(pattern.mask() & ~setup.stones(side));
                if (missing == 0
                        || shown.stream()
                                .anyMatch(ban ->
                                        ban.side() == side && ban.pattern().equals(pattern))) continue;
                Ban ban = new Ban(side, pattern, Math.max(1, setup.rules().reformBan()));
                Action choose = Actions.of(Text.describe(pattern), () -> replace(null, ban));
                if (missing == 1) ofSide.add(choose);
                kinds.computeIfAbsent(pattern.kind(), kind -> new JMenu(Text.describe(kind)))
                        .add(choose);
            }
            if (ofSide.getItemCount() > 0) ofSide.addSeparator();
            kinds.values().forEach(ofSide::add);
            menu.add(ofSide);
        }
        return menu;
    }
}
