/** Times Boxwood beside Embree and jMonkeyEngine. See docs/performance.md. */
@org.jspecify.annotations.NullMarked
package dev.boxwood.benchmarks;
