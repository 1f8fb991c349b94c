package org.sanwu.app.window.shell.look;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;

/** Takes the files or the text that are dropped on a component. */
public final class Drops extends TransferHandler {
    private final Consumer<List<Path>> files;
    private final Consumer<String> text;

    public Drops(Consumer<List<Path>> files, Consumer<String> text) {
        this.files = files;
        this.text = text;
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
