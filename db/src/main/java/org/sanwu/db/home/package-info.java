/** The one door to the user's data folder and its database. */
@NullMarked
package org.sanwu.db.home;

import org.jspecify.annotations.NullMarked;
