package org.sanwu.app.window.shell.look;

import java.awt.Component;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;

/** Takes the files or the text that are dropped on a component. */
public class Drops extends TransferHandler {
    private final Consumer<List<Path>> files;
    private final Consumer<String> text;

    public Drops(Consumer<List<Path>> files, Consumer<String> text) {
        this.files = files;
        this.text = text;
    }

    /** Takes the drops on all of a component, whose lists, tables and texts would else swallow them. */
    public <T extends JComponent> T cover(T whole) {
        if (whole.getTransferHandler() != null) whole.setTransferHandler(this);
        for (Component part : whole.getComponents()) {
            if (part instanceof JComponent inner) cover(inner);
        }
        return whole;
    }

    /** Takes the files that are dropped on a field, in which text is still cut, copied and pasted. */
    public static void onField(JTextComponent field, Consumer<List<Path>> files) {
        TransferHandler editing = field.getTransferHandler();
        field.setTransferHandler(new Drops(files, field::replaceSelection) {
            @Override
            public void exportToClipboard(JComponent source, Clipboard clipboard, int action) {
                editing.exportToClipboard(source, clipboard, action);
            }
        });
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        if (drop.isDrop()) drop.setDropAction(COPY);
        return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
    }

    @Override
    public boolean importData(TransferSupport drop) {
        DataFlavor flavor = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                ? DataFlavor.javaFileListFlavor
                : DataFlavor.stringFlavor;
        try {
            Object data = drop.getTransferable().getTransferData(flavor);
            // Later, as a dialog would hold up the program that the drop came from.
            SwingUtilities.invokeLater(() -> {
                if (data instanceof List<?> dropped)
                    files.accept(
                            dropped.stream().map(file -> ((File) file).toPath()).toList());
                else text.accept(data.toString());
            });
            return true;
        } catch (UnsupportedFlavorException | IOException withdrawn) {
            return false;
        }
    }
}
