package org.sanwu.app.cli;

import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.ResourceBundle;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Text;

/** A command's help texts, with the headings and shared options of the root command behind them. */
final class CommandHelp extends ResourceBundle {
    private final ResourceBundle own;

    CommandHelp(String command) {
        own = Text.language().bundle("commands." + command);
        setParent(Text.language().bundle("commands.sanwu"));
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        return own.containsKey(key) ? own.getObject(key) : null;
    }

    @Override
    public Enumeration<String> getKeys() {
        Set<String> keys = new HashSet<>(own.keySet());
        keys.addAll(parent.keySet());
        return Collections.enumeration(keys);
    }
}
