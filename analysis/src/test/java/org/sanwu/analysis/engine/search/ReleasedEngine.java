package org.sanwu.analysis.engine.search;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/** The engine of the first release, from its {@code sanwu.jar}, in a class loader of its own. Values cross over as text. */
public final class ReleasedEngine implements Contender {
    private final ClassLoader loader;
    private final Object engine;
    private final Map<Position, Object> positions = new WeakHashMap<>();

    public ReleasedEngine(String jar) throws IOException, ReflectiveOperationException {
        loader = new URLClassLoader(
                new URL[] {Path.of(jar).toRealPath().toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        Class<?> tables = type("tablebase.Tablebase");
        engine = type("engine.Engine")
                .getConstructor(tables)
                .newInstance(tables.getField("NONE").get(null));
    }

    @Override
    public Move choose(List<Position> game, long nodes, Monitor monitor) {
        List<Object> theirs = game.stream().map(this::convert).toList();
        Object move = call("engine.Engine", "choose", engine, theirs, limit(nodes), convert(monitor));
        return Notation.move(game.get(0).board(), move.toString());
    }

    @Override
    public Optional<Outcome> prove(Position position, long nodes, Monitor monitor) {
        Object analysis = call("engine.Engine", "analyse", engine, convert(position), limit(nodes), convert(monitor));
        Object outcome = call("engine.Assessment", "outcome", call("engine.Analysis", "assessment", analysis));
        return ((Optional<?>) outcome).map(each -> Outcome.valueOf(((Enum<?>) each).name()));
    }

    private Object limit(long nodes) {
        return call("engine.SearchLimit", "ofNodes", null, nodes);
    }

    private Object convert(Position position) {
        return positions.computeIfAbsent(
                position, each -> call("notation.Notation", "position", null, each.toString()));
    }

    /** That engine only ever asks a monitor whether it is cancelled. */
    private Object convert(Monitor monitor) {
        return Proxy.newProxyInstance(
                loader, new Class<?>[] {type("work.Monitor")}, (proxy, method, none) -> monitor.cancelled());
    }

    private Object call(String type, String name, Object target, Object... arguments) {
        try {
            return Stream.of(type(type).getMethods())
                    .filter(method -> method.getName().equals(name) && method.getParameterCount() == arguments.length)
                    .findFirst()
                    .orElseThrow()
                    .invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("not the engine of the first release", e);
        }
    }

    private Class<?> type(String name) {
        try {
            return loader.loadClass("org.sanwu.analysis." + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError("not the jar of the first release", e);
        }
    }
}
