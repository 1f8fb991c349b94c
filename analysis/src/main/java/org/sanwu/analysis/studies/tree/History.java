package org.sanwu.analysis.studies.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Unlimited undo and redo. Versions share their structure, so a step costs little more than what it changed. */
public final class History {
    /** A study and the node that was selected in it. */
    public record Version(Study study, Address cursor) {}

    /** One edit, under the name that the user knows it by. */
    public record Step(String name, Version before, Version after) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    /** Adds a step and forgets what was undone. */
    public void record(Step step) {
        done.push(step);
        undone.clear();
    }

    /** Makes the last step end in this version instead, so that a run of keystrokes is undone at once. */
    public void extend(Version after) {
        Step last = done.pop();
        record(new Step(last.name, last.before, after));
    }

    public Optional<Step> nextUndo() {
        return Optional.ofNullable(done.peek());
    }

    public Optional<Step> nextRedo() {
        return Optional.ofNullable(undone.peek());
    }

    /** Takes the last step back and returns the version before it. */
    public Optional<Version> undo() {
        return shift(done, undone).map(Step::before);
    }

    /** Takes the last undone step again and returns the version after it. */
    public Optional<Version> redo() {
        return shift(undone, done).map(Step::after);
    }

    private static Optional<Step> shift(Deque<Step> from, Deque<Step> to) {
        Optional<Step> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }
}
