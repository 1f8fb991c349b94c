package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import org.sanwu.app.window.shell.look.Clicks;

/**
 * The mouse on the outline. It takes the place of the list's own, which would select whatever a drag passes and would
 * drop the rest of a selection as soon as one of its rows is pressed.
 */
final class OutlineMouse extends MouseAdapter {
    private static final int LEAST_DRAG = 6;

    private final OutlineList list;
    private final OutlineCommands commands;
    private int pressed = -1;
    private int pressedY;
    private int dropRow = -1;

    OutlineMouse(OutlineList list, OutlineCommands commands) {
        this.list = list;
        this.commands = commands;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        list.requestFocusInWindow();
        int index = list.locationToIndex(event.getPoint());
        OutlineRow row = list.getModel().getElementAt(index);
        boolean toggles = SystemInfo.isMacOS ? event.isMetaDown() : event.isControlDown();
        if (!Clicks.isLeft(event)) {
            if (!list.isSelectedIndex(index)) list.setSelectedIndex(index);
        } else if (row.isHeading() && event.getX() < UIScale.scale(OutlineCell.HANDLE)) {
            list.toggleFold(row);
        } else if (event.isShiftDown()) {
            list.setSelectionInterval(Math.max(0, list.getAnchorSelectionIndex()), index);
        } else if (toggles) {
            if (list.isSelectedIndex(index)) list.removeSelectionInterval(index, index);
            else list.addSelectionInterval(index, index);
        } else {
            if (!list.isSelectedIndex(index)) list.setSelectedIndex(index);
            pressed = index;
            pressedY = event.getY();
        }
        offerMenu(event);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (pressed < 0 || (dropRow < 0 && Math.abs(event.getY() - pressedY) < UIScale.scale(LEAST_DRAG))) return;
        dropRow = list.dropRowAt(event.getY());
        list.showDrop(dropRow);
        list.scrollRectToVisible(new Rectangle(0, event.getY(), 1, 1));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        int size = list.getModel().getSize();
        if (dropRow >= 0 && dropRow <= size) {
            commands.moveTo(list.gapAbove(dropRow));
        } else if (pressed >= 0 && pressed < size) {
            OutlineRow row = list.getModel().getElementAt(pressed);
            list.setSelectedIndex(pressed);
            list.open(row);
            if (row.kind() == OutlineRow.Kind.FOLDED) list.toggleFold(row);
        }
        pressed = -1;
        dropRow = -1;
        list.showDrop(-1);
        offerMenu(event);
    }

    @Override
    public void mouseClicked(MouseEvent event) {
        boolean plain = Clicks.isLeft(event) && event.getModifiersEx() == 0;
        if (plain && event.getClickCount() == 2 && event.getX() >= UIScale.scale(OutlineCell.HANDLE)) commands.rename();
    }

    private void offerMenu(MouseEvent event) {
        if (event.isPopupTrigger()) commands.menu().show(list, event.getX(), event.getY());
    }
}
