/** Work that runs off the event thread and reports back on it. */
@NullMarked
package org.sanwu.app.window.shell.jobs;

import org.jspecify.annotations.NullMarked;
