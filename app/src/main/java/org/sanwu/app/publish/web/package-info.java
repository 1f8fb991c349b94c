/** A lesson as one web page. Its script, in the resources under {@code publish/page}, knows no rules and judges nothing. */
@NullMarked
package org.sanwu.app.publish.web;

import org.jspecify.annotations.NullMarked;
