/** The {@code boxwood} command: thin picocli commands over the libraries. Not an API. */
@org.jspecify.annotations.NullMarked
package dev.boxwood.builder.cli;
