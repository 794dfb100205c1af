<h1>Juicebench</h1>
