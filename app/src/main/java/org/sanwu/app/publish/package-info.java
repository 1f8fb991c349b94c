/** What a lesson says and shows wherever it is published, the choices of an edition, and the web page. */
@NullMarked
package org.sanwu.app.publish;

import org.jspecify.annotations.NullMarked;
