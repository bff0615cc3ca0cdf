/** The {@code boxwood} command: thin picocli commands over the libraries. Not an API. */
package dev.boxwood.builder.cli;
