package org.sanwu.app.program;

import java.util.Objects;

/** The release that is running. */
public final class Version {
    private Version() {}

    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(development)");
    }
}
