/** The Maven plugin, which runs {@code boxwood build} in a JVM of its own. */
@org.jspecify.annotations.NullMarked
package dev.boxwood.maven;
