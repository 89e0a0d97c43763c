### The English catalogue.
