/** The app's entry point: the same client, with a worker for its server. */
import "./setUp";
import "../../src/main";
