/** What is moved next: the part of a plan that the limits allow now, and the spreading of written indices. */
@NullMarked
package dev.ballast.placement.wave;

import org.jspecify.annotations.NullMarked;
