package org.sanwu.app.window.tables;

import java.awt.Component;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Widgets;

/** A cell for each table: the mover's stones down the side, the other side's along the top. */
final class MaterialGrid extends JPanel {
    private final Consumer<Material> selected;
    private final Consumer<Material> opened;
    private final Map<Material, MaterialCell> cells = new HashMap<>();

    /** A solved table is opened by a double click or by Enter. */
    MaterialGrid(Consumer<Material> selected, Consumer<Material> opened) {
        this.selected = selected;
        this.opened = opened;
        setOpaque(false);
    }

    void show(TableInventory inventory, Material chosen, Optional<Material> inWork) {
        List<Material> all = Material.all(inventory.rules());
        if (!cells.keySet().equals(Set.copyOf(all))) build(all);
        cells.forEach((material, cell) -> {
            cell.show(
                    inventory,
                    inWork.filter(unit -> unit.equals(material) || unit.twin().equals(material))
                            .isPresent());
            cell.setSelected(material.equals(chosen));
        });
        // One stop for the Tab key; the arrows do the rest.
        boolean focused = cells.values().stream().anyMatch(Component::isFocusOwner);
        MaterialCell current = cells.get(chosen);
        if (current == null) return;
        current.setFocusable(true);
        if (focused) current.requestFocusInWindow();
        cells.values().forEach(cell -> cell.setFocusable(cell.equals(current) || cell.isFocusOwner()));
    }

    void focusChosen() {
        cells.values().stream().filter(AbstractButton::isSelected).forEach(Component::requestFocusInWindow);
    }

    private void build(List<Material> all) {
        removeAll();
        cells.clear();
        int most = all.stream().mapToInt(Material::own).max().orElseThrow();
        setLayout(new MigLayout(
                "insets 0, gap 3, wrap " + (most - Material.LEAST + 2),
                "[20!, right][20:44:72, grow, fill, sg]",
                "[][20:36:56, grow, fill, sg]"));
        add(new JLabel());
        for (int enemy = Material.LEAST; enemy <= most; enemy++) add(number(enemy));
        for (int own = Material.LEAST; own <= most; own++) {
            add(number(own));
            for (int enemy = Material.LEAST; enemy <= most; enemy++) {
                Material material = new Material(own, enemy);
                add(all.contains(material) ? cell(material) : new JLabel());
            }
        }
        revalidate();
        repaint();
    }

    private static JLabel number(int stones) {
        JLabel label = Widgets.caption(Integer.toString(stones));
        label.setHorizontalAlignment(SwingConstants.CENTER);
        return label;
    }

    private MaterialCell cell(Material material) {
        MaterialCell cell = new MaterialCell(material);
        cells.put(material, cell);
        cell.addActionListener(event -> {
            selected.accept(material);
            cell.requestFocusInWindow();
        });
        Clicks.onLeft(cell, event -> {
            if (event.getClickCount() == 2) opened.accept(material);
        });
        cell.registerKeyboardAction(event -> opened.accept(material), Actions.stroke("ENTER"), WHEN_FOCUSED);
        arrow(cell, "UP", new Material(material.own() - 1, material.enemy()));
        arrow(cell, "DOWN", new Material(material.own() + 1, material.enemy()));
        arrow(cell, "LEFT", new Material(material.own(), material.enemy() - 1));
        arrow(cell, "RIGHT", new Material(material.own(), material.enemy() + 1));
        return cell;
    }

    private void arrow(MaterialCell cell, String key, Material next) {
        cell.registerKeyboardAction(
                event -> {
                    if (cells.containsKey(next)) selected.accept(next);
                },
                Actions.stroke(key),
                WHEN_FOCUSED);
    }
}
