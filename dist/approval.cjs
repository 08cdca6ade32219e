//7867d7a7045984da
"use strict";var Jk=Object.create;var Xi=Object.defineProperty;var Kk=Object.getOwnPropertyDescriptor;var Xk=Object.getOwnPropertyNames;var Yk=Object.getPrototypeOf,Qk=Object.prototype.hasOwnProperty;var U=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(r){throw n=[r],r}};var L=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},vr=(e,t)=>{for(var n in t)Xi(e,n,{get:t[n],enumerable:!0})},lp=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let o of Xk(t))!Qk.call(e,o)&&o!==n&&Xi(e,o,{get:()=>t[o],enumerable:!(r=Kk(t,o))||r.enumerable});return e};var Xt=(e,t,n)=>(n=e!=null?Jk(Yk(e)):{},lp(t||!e||!e.__esModule?Xi(n,"default",{value:e,enumerable:!0}):n,e)),eS=e=>lp(Xi({},"__esModule",{value:!0}),e);function he(e){let t=e instanceof Error?e.message:String(e),n=tS.find(([r])=>r.test(t))?.[1];return n&&!t.includes(n)?`${t.trimEnd()}. ${n}`:t}function ie(e){try{return e()}catch{return}}var W,Ce,tS,ee=U(
()=>{"use strict";W=class extends Error{name="InputError"},Ce=class extends W{name="UsageError"},tS=[[/ENOSPC|EDQUOT|No space left on device|Disk quota exceeded/,"Free some disk space, then try again."],
[/EROFS|Read-only file system|EACCES: .*, (mkdir|unlink|rename) /,"Make that folder writable, then try again."],[/^EACCES: /]]});var wp=L((PN,_p)=>{"use strict";var iS=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<",">"],xa=/[\n\r\u2028\u2029]/,sS=/[\s#!"$&'():;<=>@\\^`|~]/g;
_p.exports=function(t){var n=!1;return t.map(function(r){if(n&&typeof r=="string"&&xa.test(r))throw new TypeError("a token after a `comment` must not contain line terminators");if(r==="")return"''";if(r&&
typeof r=="object"){if("op"in r&&r.op==="glob"){if(typeof r.pattern!="string")throw new TypeError("glob token requires a string `pattern`");if(xa.test(r.pattern))throw new TypeError("glob `pattern` mu\
st not contain line terminators");return r.pattern===""?"''":r.pattern.replace(sS,"\\$&")}if("op"in r&&typeof r.op=="string"){if(iS.indexOf(r.op)<0)throw new TypeError("invalid `op` value: "+JSON.stringify(
r.op));return r.op.replace(/[\s\S]/g,"\\$&")}if("comment"in r&&typeof r.comment=="string"){if(xa.test(r.comment))throw new TypeError("`comment` must not contain line terminators");return n=!0,"#"+r.comment}
throw new TypeError("unrecognized object token shape")}return/'/.test(r)&&/!/.test(r)?"'"+r.replace(/'/g,`'"'"'`)+"'":/["\s\\]/.test(r)&&!/'/.test(r)?"'"+r+"'":/["'\s]/.test(r)?'"'+r.replace(/(["\\$`])/g,
"\\$1")+'"':String(r).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,"$1\\$2")}).join(" ")}});var zp=L((CN,Ep)=>{"use strict";var $p="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]","[&;()|<>]"].join("|")+")",xp=new RegExp(
"^"+$p+"$"),bp="|&;()<> \\t",uS="'([^']*?)'",Ap="(?:\\\\[\\s\\S]|[^\\\\'])*?",kp="\\$'"+Ap+"'",Yi=new RegExp("\\$'"+Ap+"(?:(')|\\\\?$)","g"),aS="abeEfnrtv",cS=`\x07\b\x1B\x1B\f
\r	\v`,lS=/^#$/,ba="'",Sp='"',Ao="$",Zn="",fS=4294967296;for(ka=0;ka<4;ka++)Zn+=(fS*Math.random()).toString(16);var ka,pS=new RegExp("^"+Zn);function dS(e,t){for(var n=t.lastIndex,r=[],o;o=t.exec(e);)
r[r.length]=o,t.lastIndex===o.index&&(t.lastIndex+=1);return t.lastIndex=n,r}function mS(e,t,n){var r=typeof e=="function"?e(n):e[n];return typeof r>"u"&&n!=""?r="":typeof r>"u"&&(r="$"),typeof r=="ob\
ject"?t+Zn+JSON.stringify(r)+Zn:t+r}var hS=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;function gS(e,t){var n=t.charAt(0);if(n==="c"){var r=t.
charAt(1);return r==="?"?"\x7F":String.fromCharCode(r.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var o=parseInt(t.slice(1),16);return o>1114111?e:String.fromCharCode.apply(null,o>65535?[55232+(o>>
10),56320+(o&1023)]:[o])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(t,8)&255);var i=aS.indexOf(t);return i<0?t:cS.charAt(i)}function yS(e){return e.replace(hS,gS).split("\0")[0]}function vS(e,t){
return Yi.lastIndex=t,!!Yi.exec(e)[1]}function _S(e,t,n){n||(n={});var r=n.escape||"\\",o=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",i="(\\"+r+`['"$\\`+r+bp+"]|\\$\\$|\\$(?!"+kp.slice(2)+`)|[^\\s'"$`+bp+"])+",s='"(?:\\'+r+'[\\s\\S]|[^"\\'+r+'])*"',u=new RegExp(["("+$p+")","("+kp+
"|"+i+"|"+s+"|"+uS+")+"].join("|"),"g"),a=dS(e,u);if(a.length===0)return[];t||(t={});var c=!1;return a.map(function(l){var f=l[0];if(!f||c)return;if(xp.test(f))return{op:f};var d=!1,p=!1,m="",y=[],v=!1,
z=null,O=!1,S;function D(){S+=1;var C,F,x=f.charAt(S);if(x==="{"){if(S+=1,f.charAt(S)==="}")throw new Error("Bad substitution: "+f.slice(S-2,S+1));var b=1;for(C=S;b>0&&C<f.length;)f.charAt(C)==="{"&&f.
charAt(C-1)==="$"?b+=1:f.charAt(C)==="}"&&(b-=1),C+=1;if(b!==0)throw new Error("Bad substitution: "+f.slice(S));C-=1,F=f.slice(S,C),S=C}else if(/[*@#?$!-]/.test(x))F=x;else{var J=f.slice(S);C=J.match(
/[^\w\d_]/),C?(F=J.slice(0,C.index),S+=C.index-1):(F=J,S=f.length)}return mS(t,"",F)}function k(){if(z!==null){if(z===0)m!==""&&(y[y.length]=m,m="");else{y[y.length]=m,m="";for(var C=1;C<z;C+=1)y[y.length]=
""}z=null}}for(S=0;S<f.length;S++){var w=f.charAt(S);if(o&&w!==Ao&&k(),O=O||!d&&(w==="*"||w==="?"),p)m+=w,p=!1;else if(d)w===d?d=!1:d==ba?m+=w:w===r?(S+=1,w=f.charAt(S),w===Sp||w===r||w===Ao?m+=w:m+=r+
w):w===Ao?m+=D():m+=w;else if(w===Sp||w===ba)d=w,v=!0;else{if(xp.test(w))return{op:f};if(lS.test(w)){c=!0;var A={comment:e.slice(l.index+S+1)};return m.length?[m,A]:[A]}else if(w===r)p=!0;else if(w===
Ao&&f.charAt(S+1)===ba&&vS(f,S))k(),v=!0,m+=yS(f.slice(S+2,Yi.lastIndex-1)),S=Yi.lastIndex-1;else if(w===Ao){var E=D();if(!o)m+=E;else for(var _=0;_<E.length;_+=1){var g=E.charAt(_);o.indexOf(g)<0?(k(),
m+=g):z===null?z=g===" "||g==="	"||g===`
`?0:1:g!==" "&&g!=="	"&&g!==`
`&&(z+=1)}}else m+=w}}if(O)return{op:"glob",pattern:m};if(o){if(z!==null&&z>0){y[y.length]=m,m="";for(var I=1;I<z;I+=1)y[y.length]=""}return(m!==""||v&&y.length===0)&&(y[y.length]=m),y}return m}).reduce(
function(l,f){return typeof f>"u"||[].concat(f).forEach(function(d){l[l.length]=d}),l},[])}Ep.exports=function(t,n,r){var o=_S(t,n,r);return typeof n!="function"?o:o.reduce(function(i,s){if(typeof s==
"object")return i[i.length]=s,i;var u=s.split(RegExp("("+Zn+".*?"+Zn+")","g"));return u.length===1?(i[i.length]=u[0],i):(u.filter(Boolean).forEach(function(a){i[i.length]=pS.test(a)?JSON.parse(a.split(
Zn)[1]):a}),i)},[])}});var Qi=L(Sa=>{"use strict";Sa.quote=wp();Sa.parse=zp()});function it(e){return ie(()=>JSON.parse(e))}function B(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Fe=U(()=>{"use strict";ee()});var Co=L((wL,qp)=>{var qS=Object.prototype.toString;qp.exports=function(t){if(t===void 0)return"undefined";if(t===null)return"null";var n=typeof t;if(n==="boolean")return"boolean";if(n==="string")return"\
string";if(n==="number")return"number";if(n==="symbol")return"symbol";if(n==="function")return JS(t)?"generatorfunction":"function";if(VS(t))return"array";if(YS(t))return"buffer";if(XS(t))return"argum\
ents";if(GS(t))return"date";if(HS(t))return"error";if(WS(t))return"regexp";switch(Bp(t)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"we\
akset";case"Map":return"map";case"Set":return"set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16\
array";case"Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64Array":return"float64array"}if(KS(
t))return"generator";switch(n=qS.call(t),n){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"[object Set Iterator]":return"setiterator";case"[object String Ite\
rator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return n.slice(8,-1).toLowerCase().replace(/\s/g,"")};function Bp(e){return typeof e.constructor=="function"?e.constructor.
name:null}function VS(e){return Array.isArray?Array.isArray(e):e instanceof Array}function HS(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit==
"number"}function GS(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function WS(e){return e instanceof RegExp?!0:typeof e.
flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function JS(e,t){return Bp(e)==="GeneratorFunction"}function KS(e){return typeof e.throw=="fu\
nction"&&typeof e.return=="function"&&typeof e.next=="function"}function XS(e){try{if(typeof e.length=="number"&&typeof e.callee=="function")return!0}catch(t){if(t.message.indexOf("callee")!==-1)return!0}
return!1}function YS(e){return e.constructor&&typeof e.constructor.isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Hp=L((xL,Vp)=>{"use strict";Vp.exports=function(t){return typeof t<"u"&&t!==null&&(typeof t=="object"||typeof t=="function")}});var Jp=L((bL,Wp)=>{"use strict";var Gp=Hp();Wp.exports=function(t){Gp(t)||(t={});for(var n=arguments.length,r=1;r<n;r++){var o=arguments[r];Gp(o)&&QS(t,o)}return t};function QS(e,t){for(var n in t)e$(
t,n)&&(e[n]=t[n])}function e$(e,t){return Object.prototype.hasOwnProperty.call(e,t)}});var Yp=L((kL,Xp)=>{"use strict";var t$=Co(),n$=Jp();Xp.exports=function(e,t){typeof t=="function"&&(t={parse:t});var n=o$(e),r={section_delimiter:"---",parse:s$},o=n$({},r,t),i=o.section_delimiter,s=n.
content.split(/\r?\n/),u=null,a=Kp(),c=[],l=[];function f(z){n.content=z,u=[],c=[]}function d(z){l.length&&(a.key=i$(l[0],i),a.content=z,o.parse(a,u),u.push(a),a=Kp(),c=[],l=[])}for(var p=0;p<s.length;p++){
var m=s[p],y=l.length,v=m.trim();if(r$(v,i)){if(v.length===3&&p!==0){if(y===0||y===2){c.push(m);continue}l.push(v),a.data=c.join(`
`),c=[];continue}u===null&&f(c.join(`
`)),y===2&&d(c.join(`
`)),l.push(v);continue}c.push(m)}return u===null?f(c.join(`
`)):d(c.join(`
`)),n.sections=u,n};function r$(e,t){return!(e.slice(0,t.length)!==t||e.charAt(t.length+1)===t.slice(-1))}function o$(e){if(t$(e)!=="object"&&(e={content:e}),typeof e.content!="string"&&!u$(e.content))
throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function i$(e,t){return e?e.slice(t.length).trim():""}function Kp(){return{key:"",data:"",content:""}}
function s$(e){return e}function u$(e){return e&&e.constructor&&typeof e.constructor.isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Wn=L((SL,Gn)=>{"use strict";function Qp(e){return typeof e>"u"||e===null}function a$(e){return typeof e=="object"&&e!==null}function c$(e){return Array.isArray(e)?e:Qp(e)?[]:[e]}function l$(e,t){var n,
r,o,i;if(t)for(i=Object.keys(t),n=0,r=i.length;n<r;n+=1)o=i[n],e[o]=t[o];return e}function f$(e,t){var n="",r;for(r=0;r<t;r+=1)n+=e;return n}function p$(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}
Gn.exports.isNothing=Qp;Gn.exports.isObject=a$;Gn.exports.toArray=c$;Gn.exports.repeat=f$;Gn.exports.isNegativeZero=p$;Gn.exports.extend=l$});var zr=L(($L,ed)=>{"use strict";function No(e,t){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=t,this.message=(this.reason||"(unknown reason)")+(this.mark?" "+this.mark.toString():
""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}No.prototype=Object.create(Error.prototype);No.prototype.constructor=No;No.prototype.toString=
function(t){var n=this.name+": ";return n+=this.reason||"(unknown reason)",!t&&this.mark&&(n+=" "+this.mark.toString()),n};ed.exports=No});var rd=L((AL,nd)=>{"use strict";var td=Wn();function Ua(e,t,n,r,o){this.name=e,this.buffer=t,this.position=n,this.line=r,this.column=o}Ua.prototype.getSnippet=function(t,n){var r,o,i,s,u;if(!this.buffer)
return null;for(t=t||4,n=n||75,r="",o=this.position;o>0&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(o-1))===-1;)if(o-=1,this.position-o>n/2-1){r=" ... ",o+=5;break}for(i="",s=this.position;s<this.buffer.length&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(s))===-1;)if(s+=1,s-this.position>n/2-1){i=" ... ",s-=5;break}return u=this.buffer.slice(o,s),td.repeat(" ",t)+r+u+i+`
`+td.repeat(" ",t+this.position-o+r.length)+"^"};Ua.prototype.toString=function(t){var n,r="";return this.name&&(r+='in "'+this.name+'" '),r+="at line "+(this.line+1)+", column "+(this.column+1),t||(n=
this.getSnippet(),n&&(r+=`:
`+n)),r};nd.exports=Ua});var Ie=L((EL,id)=>{"use strict";var od=zr(),d$=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],m$=["scalar","sequence","mapping"];function h$(e){var t={};
return e!==null&&Object.keys(e).forEach(function(n){e[n].forEach(function(r){t[String(r)]=n})}),t}function g$(e,t){if(t=t||{},Object.keys(t).forEach(function(n){if(d$.indexOf(n)===-1)throw new od('Unk\
nown option "'+n+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.kind=t.kind||null,this.resolve=t.resolve||function(){return!0},this.construct=t.construct||function(n){return n},this.
instanceOf=t.instanceOf||null,this.predicate=t.predicate||null,this.represent=t.represent||null,this.defaultStyle=t.defaultStyle||null,this.styleAliases=h$(t.styleAliases||null),m$.indexOf(this.kind)===
-1)throw new od('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}id.exports=g$});var Jn=L((zL,ud)=>{"use strict";var sd=Wn(),fs=zr(),y$=Ie();function Ba(e,t,n){var r=[];return e.include.forEach(function(o){n=Ba(o,t,n)}),e[t].forEach(function(o){n.forEach(function(i,s){i.tag===o.tag&&
i.kind===o.kind&&r.push(s)}),n.push(o)}),n.filter(function(o,i){return r.indexOf(i)===-1})}function v$(){var e={scalar:{},sequence:{},mapping:{},fallback:{}},t,n;function r(o){e[o.kind][o.tag]=e.fallback[o.
tag]=o}for(t=0,n=arguments.length;t<n;t+=1)arguments[t].forEach(r);return e}function Or(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(t){
if(t.loadKind&&t.loadKind!=="scalar")throw new fs("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=Ba(this,"im\
plicit",[]),this.compiledExplicit=Ba(this,"explicit",[]),this.compiledTypeMap=v$(this.compiledImplicit,this.compiledExplicit)}Or.DEFAULT=null;Or.create=function(){var t,n;switch(arguments.length){case 1:
t=Or.DEFAULT,n=arguments[0];break;case 2:t=arguments[0],n=arguments[1];break;default:throw new fs("Wrong number of arguments for Schema.create function")}if(t=sd.toArray(t),n=sd.toArray(n),!t.every(function(r){
return r instanceof Or}))throw new fs("Specified list of super schemas (or a single Schema object) contains a non-Schema object.");if(!n.every(function(r){return r instanceof y$}))throw new fs("Specif\
ied list of YAML types (or a single Type object) contains a non-Type object.");return new Or({include:t,explicit:n})};ud.exports=Or});var cd=L((OL,ad)=>{"use strict";var _$=Ie();ad.exports=new _$("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var fd=L((TL,ld)=>{"use strict";var w$=Ie();ld.exports=new w$("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var dd=L((IL,pd)=>{"use strict";var x$=Ie();pd.exports=new x$("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var ps=L((RL,md)=>{"use strict";var b$=Jn();md.exports=new b$({explicit:[cd(),fd(),dd()]})});var gd=L((PL,hd)=>{"use strict";var k$=Ie();function S$(e){if(e===null)return!0;var t=e.length;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function $$(){return null}function A$(e){
return e===null}hd.exports=new k$("tag:yaml.org,2002:null",{kind:"scalar",resolve:S$,construct:$$,predicate:A$,represent:{canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){
return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercase"})});var vd=L((CL,yd)=>{"use strict";var E$=Ie();function z$(e){if(e===null)return!1;var t=e.length;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function O$(e){
return e==="true"||e==="True"||e==="TRUE"}function T$(e){return Object.prototype.toString.call(e)==="[object Boolean]"}yd.exports=new E$("tag:yaml.org,2002:bool",{kind:"scalar",resolve:z$,construct:O$,
predicate:T$,represent:{lowercase:function(e){return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var wd=L((NL,_d)=>{"use strict";var I$=Wn(),R$=Ie();function P$(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function C$(e){return 48<=e&&e<=55}function N$(e){return 48<=e&&e<=57}function L$(e){
if(e===null)return!1;var t=e.length,n=0,r=!1,o;if(!t)return!1;if(o=e[n],(o==="-"||o==="+")&&(o=e[++n]),o==="0"){if(n+1===t)return!0;if(o=e[++n],o==="b"){for(n++;n<t;n++)if(o=e[n],o!=="_"){if(o!=="0"&&
o!=="1")return!1;r=!0}return r&&o!=="_"}if(o==="x"){for(n++;n<t;n++)if(o=e[n],o!=="_"){if(!P$(e.charCodeAt(n)))return!1;r=!0}return r&&o!=="_"}for(;n<t;n++)if(o=e[n],o!=="_"){if(!C$(e.charCodeAt(n)))return!1;
r=!0}return r&&o!=="_"}if(o==="_")return!1;for(;n<t;n++)if(o=e[n],o!=="_"){if(o===":")break;if(!N$(e.charCodeAt(n)))return!1;r=!0}return!r||o==="_"?!1:o!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(n))}function D$(e){
var t=e,n=1,r,o,i=[];return t.indexOf("_")!==-1&&(t=t.replace(/_/g,"")),r=t[0],(r==="-"||r==="+")&&(r==="-"&&(n=-1),t=t.slice(1),r=t[0]),t==="0"?0:r==="0"?t[1]==="b"?n*parseInt(t.slice(2),2):t[1]==="x"?
n*parseInt(t,16):n*parseInt(t,8):t.indexOf(":")!==-1?(t.split(":").forEach(function(s){i.unshift(parseInt(s,10))}),t=0,o=1,i.forEach(function(s){t+=s*o,o*=60}),n*t):n*parseInt(t,10)}function j$(e){return Object.
prototype.toString.call(e)==="[object Number]"&&e%1===0&&!I$.isNegativeZero(e)}_d.exports=new R$("tag:yaml.org,2002:int",{kind:"scalar",resolve:L$,construct:D$,predicate:j$,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"he\
x"]}})});var kd=L((LL,bd)=>{"use strict";var xd=Wn(),F$=Ie(),M$=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_\
]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function Z$(e){return!(e===null||!M$.test(e)||e[e.length-1]==="_")}function U$(e){var t,n,r,o;return t=e.replace(/_/g,"").toLowerCase(),n=t[0]==="-"?-1:
1,o=[],"+-".indexOf(t[0])>=0&&(t=t.slice(1)),t===".inf"?n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:t===".nan"?NaN:t.indexOf(":")>=0?(t.split(":").forEach(function(i){o.unshift(parseFloat(
i,10))}),t=0,r=1,o.forEach(function(i){t+=i*r,r*=60}),n*t):n*parseFloat(t,10)}var B$=/^[-+]?[0-9]+e/;function q$(e,t){var n;if(isNaN(e))switch(t){case"lowercase":return".nan";case"uppercase":return".N\
AN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(t){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===
e)switch(t){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(xd.isNegativeZero(e))return"-0.0";return n=e.toString(10),B$.test(n)?n.replace("e",".e"):n}
function V$(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||xd.isNegativeZero(e))}bd.exports=new F$("tag:yaml.org,2002:float",{kind:"scalar",resolve:Z$,construct:U$,predicate:V$,
represent:q$,defaultStyle:"lowercase"})});var qa=L((DL,Sd)=>{"use strict";var H$=Jn();Sd.exports=new H$({include:[ps()],implicit:[gd(),vd(),wd(),kd()]})});var Va=L((jL,$d)=>{"use strict";var G$=Jn();$d.exports=new G$({include:[qa()]})});var Od=L((FL,zd)=>{"use strict";var W$=Ie(),Ad=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),Ed=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][\
0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function J$(e){return e===null?!1:Ad.exec(e)!==null||Ed.exec(e)!==null}function K$(e){var t,n,r,
o,i,s,u,a=0,c=null,l,f,d;if(t=Ad.exec(e),t===null&&(t=Ed.exec(e)),t===null)throw new Error("Date resolve error");if(n=+t[1],r=+t[2]-1,o=+t[3],!t[4])return new Date(Date.UTC(n,r,o));if(i=+t[4],s=+t[5],
u=+t[6],t[7]){for(a=t[7].slice(0,3);a.length<3;)a+="0";a=+a}return t[9]&&(l=+t[10],f=+(t[11]||0),c=(l*60+f)*6e4,t[9]==="-"&&(c=-c)),d=new Date(Date.UTC(n,r,o,i,s,u,a)),c&&d.setTime(d.getTime()-c),d}function X$(e){
return e.toISOString()}zd.exports=new W$("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:J$,construct:K$,instanceOf:Date,represent:X$})});var Id=L((ML,Td)=>{"use strict";var Y$=Ie();function Q$(e){return e==="<<"||e===null}Td.exports=new Y$("tag:yaml.org,2002:merge",{kind:"scalar",resolve:Q$})});var Cd=L((ZL,Pd)=>{"use strict";var Kn;try{Rd=require,Kn=Rd("buffer").Buffer}catch{}var Rd,eA=Ie(),Ha=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=
\r`;function tA(e){if(e===null)return!1;var t,n,r=0,o=e.length,i=Ha;for(n=0;n<o;n++)if(t=i.indexOf(e.charAt(n)),!(t>64)){if(t<0)return!1;r+=6}return r%8===0}function nA(e){var t,n,r=e.replace(/[\r\n=]/g,
""),o=r.length,i=Ha,s=0,u=[];for(t=0;t<o;t++)t%4===0&&t&&(u.push(s>>16&255),u.push(s>>8&255),u.push(s&255)),s=s<<6|i.indexOf(r.charAt(t));return n=o%4*6,n===0?(u.push(s>>16&255),u.push(s>>8&255),u.push(
s&255)):n===18?(u.push(s>>10&255),u.push(s>>2&255)):n===12&&u.push(s>>4&255),Kn?Kn.from?Kn.from(u):new Kn(u):u}function rA(e){var t="",n=0,r,o,i=e.length,s=Ha;for(r=0;r<i;r++)r%3===0&&r&&(t+=s[n>>18&63],
t+=s[n>>12&63],t+=s[n>>6&63],t+=s[n&63]),n=(n<<8)+e[r];return o=i%3,o===0?(t+=s[n>>18&63],t+=s[n>>12&63],t+=s[n>>6&63],t+=s[n&63]):o===2?(t+=s[n>>10&63],t+=s[n>>4&63],t+=s[n<<2&63],t+=s[64]):o===1&&(t+=
s[n>>2&63],t+=s[n<<4&63],t+=s[64],t+=s[64]),t}function oA(e){return Kn&&Kn.isBuffer(e)}Pd.exports=new eA("tag:yaml.org,2002:binary",{kind:"scalar",resolve:tA,construct:nA,predicate:oA,represent:rA})});var Dd=L((UL,Ld)=>{"use strict";var iA=Ie(),Nd=Object.prototype.hasOwnProperty,sA=Object.prototype.toString;function uA(e){if(e===null)return!0;var t={},n,r,o,i,s,u=e;for(n=0,r=u.length;n<r;n+=1){if(o=
u[n],s=!1,sA.call(o)!=="[object Object]")return!1;for(i in o)if(Nd.call(o,i))if(!s)s=!0;else return!1;if(!s||Nd.call(t,i))return!1;Object.defineProperty(t,i,{value:!0})}return!0}function aA(e){return e!==
null?e:[]}Ld.exports=new iA("tag:yaml.org,2002:omap",{kind:"sequence",resolve:uA,construct:aA})});var Fd=L((BL,jd)=>{"use strict";var cA=Ie(),lA=Object.prototype.toString;function fA(e){if(e===null)return!0;var t,n,r,o,i,s=e;for(i=new Array(s.length),t=0,n=s.length;t<n;t+=1){if(r=s[t],lA.call(r)!==
"[object Object]"||(o=Object.keys(r),o.length!==1))return!1;i[t]=[o[0],r[o[0]]]}return!0}function pA(e){if(e===null)return[];var t,n,r,o,i,s=e;for(i=new Array(s.length),t=0,n=s.length;t<n;t+=1)r=s[t],
o=Object.keys(r),i[t]=[o[0],r[o[0]]];return i}jd.exports=new cA("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:fA,construct:pA})});var Zd=L((qL,Md)=>{"use strict";var dA=Ie(),mA=Object.prototype.hasOwnProperty;function hA(e){if(e===null)return!0;var t,n=e;for(t in n)if(mA.call(n,t)&&n[t]!==null)return!1;return!0}function gA(e){return e!==
null?e:{}}Md.exports=new dA("tag:yaml.org,2002:set",{kind:"mapping",resolve:hA,construct:gA})});var Tr=L((VL,Ud)=>{"use strict";var yA=Jn();Ud.exports=new yA({include:[Va()],implicit:[Od(),Id()],explicit:[Cd(),Dd(),Fd(),Zd()]})});var qd=L((HL,Bd)=>{"use strict";var vA=Ie();function _A(){return!0}function wA(){}function xA(){return""}function bA(e){return typeof e>"u"}Bd.exports=new vA("tag:yaml.org,2002:js/undefined",{kind:"sc\
alar",resolve:_A,construct:wA,predicate:bA,represent:xA})});var Hd=L((GL,Vd)=>{"use strict";var kA=Ie();function SA(e){if(e===null||e.length===0)return!1;var t=e,n=/\/([gim]*)$/.exec(e),r="";return!(t[0]==="/"&&(n&&(r=n[1]),r.length>3||t[t.length-r.length-1]!==
"/"))}function $A(e){var t=e,n=/\/([gim]*)$/.exec(e),r="";return t[0]==="/"&&(n&&(r=n[1]),t=t.slice(1,t.length-r.length-1)),new RegExp(t,r)}function AA(e){var t="/"+e.source+"/";return e.global&&(t+="\
g"),e.multiline&&(t+="m"),e.ignoreCase&&(t+="i"),t}function EA(e){return Object.prototype.toString.call(e)==="[object RegExp]"}Vd.exports=new kA("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:SA,
construct:$A,predicate:EA,represent:AA})});var Jd=L((WL,Wd)=>{"use strict";var ds;try{Gd=require,ds=Gd("esprima")}catch{typeof window<"u"&&(ds=window.esprima)}var Gd,zA=Ie();function OA(e){if(e===null)return!1;try{var t="("+e+")",n=ds.parse(t,
{range:!0});return!(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowFunctionExpression"&&n.body[0].expression.type!=="FunctionExpressio\
n")}catch{return!1}}function TA(e){var t="("+e+")",n=ds.parse(t,{range:!0}),r=[],o;if(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowF\
unctionExpression"&&n.body[0].expression.type!=="FunctionExpression")throw new Error("Failed to resolve function");return n.body[0].expression.params.forEach(function(i){r.push(i.name)}),o=n.body[0].expression.
body.range,n.body[0].expression.body.type==="BlockStatement"?new Function(r,t.slice(o[0]+1,o[1]-1)):new Function(r,"return "+t.slice(o[0],o[1]))}function IA(e){return e.toString()}function RA(e){return Object.
prototype.toString.call(e)==="[object Function]"}Wd.exports=new zA("tag:yaml.org,2002:js/function",{kind:"scalar",resolve:OA,construct:TA,predicate:RA,represent:IA})});var Lo=L((JL,Xd)=>{"use strict";var Kd=Jn();Xd.exports=Kd.DEFAULT=new Kd({include:[Tr()],explicit:[qd(),Hd(),Jd()]})});var _m=L((KL,Do)=>{"use strict";var nn=Wn(),sm=zr(),PA=rd(),um=Tr(),CA=Lo(),bn=Object.prototype.hasOwnProperty,ms=1,am=2,cm=3,hs=4,Ga=1,NA=2,Yd=3,LA=20,Qd=256,DA=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
jA=/[\x85\u2028\u2029]/,FA=/[,\[\]\{\}]/,lm=/^(?:!|!!|![a-z\-]+!)$/i,fm=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function em(e){return Object.prototype.toString.
call(e)}function Vt(e){return e===10||e===13}function Yn(e){return e===9||e===32}function ut(e){return e===9||e===32||e===10||e===13}function Ir(e){return e===44||e===91||e===93||e===123||e===125}function MA(e){
var t;return 48<=e&&e<=57?e-48:(t=e|32,97<=t&&t<=102?t-97+10:-1)}function ZA(e){return e===120?2:e===117?4:e===85?8:0}function UA(e){return 48<=e&&e<=57?e-48:-1}function tm(e){return e===48?"\0":e===97?
"\x07":e===98?"\b":e===116||e===9?"	":e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"\x85":e===95?"\xA0":e===76?"\u2028":e===80?"\u2029":""}function BA(e){return e<=65535?String.
fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function pm(e,t,n){t==="__proto__"?Object.defineProperty(e,t,{configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}var dm=new Array(
256),mm=new Array(256);for(Xn=0;Xn<256;Xn++)dm[Xn]=tm(Xn)?1:0,mm[Xn]=tm(Xn);var Xn;function qA(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||CA,this.onWarning=t.onWarning||null,
this.legacy=t.legacy||!1,this.json=t.json||!1,this.listener=t.listener||null,this.maxTotalMergeKeys=typeof t.maxTotalMergeKeys=="number"?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=0,this.documents=[]}function hm(e,t){return new sm(t,new PA(
e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function q(e,t){throw hm(e,t)}function gs(e,t){e.onWarning&&e.onWarning.call(null,hm(e,t))}var nm={YAML:function(t,n,r){var o,i,s;t.version!==
null&&q(t,"duplication of %YAML directive"),r.length!==1&&q(t,"YAML directive accepts exactly one argument"),o=/^([0-9]+)\.([0-9]+)$/.exec(r[0]),o===null&&q(t,"ill-formed argument of the YAML directiv\
e"),i=parseInt(o[1],10),s=parseInt(o[2],10),i!==1&&q(t,"unacceptable YAML version of the document"),t.version=r[0],t.checkLineBreaks=s<2,s!==1&&s!==2&&gs(t,"unsupported YAML version of the document")},
TAG:function(t,n,r){var o,i;r.length!==2&&q(t,"TAG directive accepts exactly two arguments"),o=r[0],i=r[1],lm.test(o)||q(t,"ill-formed tag handle (first argument) of the TAG directive"),bn.call(t.tagMap,
o)&&q(t,'there is a previously declared suffix for "'+o+'" tag handle'),fm.test(i)||q(t,"ill-formed tag prefix (second argument) of the TAG directive"),t.tagMap[o]=i}};function xn(e,t,n,r){var o,i,s,u;
if(t<n){if(u=e.input.slice(t,n),r)for(o=0,i=u.length;o<i;o+=1)s=u.charCodeAt(o),s===9||32<=s&&s<=1114111||q(e,"expected valid JSON character");else DA.test(u)&&q(e,"the stream contains non-printable c\
haracters");e.result+=u}}function rm(e){e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&q(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}function om(e,t,n,r){
var o,i,s,u;for(nn.isObject(n)||q(e,"cannot merge mappings; the provided source object is unacceptable"),rm(e),o=Object.keys(n),s=0,u=o.length;s<u;s+=1)i=o[s],rm(e),bn.call(t,i)||(pm(t,i,n[i]),r[i]=!0)}
function VA(e){var t,n,r,o,i,s;if(Array.isArray(e)){for(t="",n=0;n<e.length;n+=1){if(n===LA||t.length===Qd)return t+"...";if(r=e[n],Array.isArray(r))return null;if(n>0&&(t+=","),o=Qd-t.length,r===null||
typeof r>"u"?r="":typeof r=="object"&&(i=em(r),i==="[object Object]"?r="[object Object]":i==="[object Uint8Array]"&&(r="[Binary]")),s=String(r),s.length>o)return t+s.slice(0,o)+"...";t+=s}return t}if(typeof e==
"object"&&e!==null){if(i=em(e),i==="[object Object]")return"[object Object]";if(i==="[object Uint8Array]")return null}return String(e)}function Rr(e,t,n,r,o,i,s,u){var a,c,l;if(l=VA(o),l===null&&q(e,Array.
isArray(o)?"nested arrays are not supported inside keys":"binary keys are not supported"),o=l,t===null&&(t={}),r==="tag:yaml.org,2002:merge")if(Array.isArray(i))for(i.length>100&&q(e,"abnormal merge s\
equence size"),a=0,c=i.length;a<c;a+=1)om(e,t,i[a],n);else om(e,t,i,n);else!e.json&&!bn.call(n,o)&&bn.call(t,o)&&(e.line=s||e.line,e.position=u||e.position,q(e,"duplicated mapping key")),pm(t,o,i),delete n[o];
return t}function Wa(e){var t;t=e.input.charCodeAt(e.position),t===10?e.position++:t===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):q(e,"a line break is expected"),e.line+=1,e.lineStart=
e.position}function Oe(e,t,n){for(var r=0,o=e.input.charCodeAt(e.position);o!==0;){for(;Yn(o);)o=e.input.charCodeAt(++e.position);if(t&&o===35)do o=e.input.charCodeAt(++e.position);while(o!==10&&o!==13&&
o!==0);if(Vt(o))for(Wa(e),o=e.input.charCodeAt(e.position),r++,e.lineIndent=0;o===32;)e.lineIndent++,o=e.input.charCodeAt(++e.position);else break}return n!==-1&&r!==0&&e.lineIndent<n&&gs(e,"deficient\
 indentation"),r}function ys(e){var t=e.position,n;return n=e.input.charCodeAt(t),!!((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)&&(t+=3,n=e.input.charCodeAt(t),n===0||ut(
n)))}function Ja(e,t){t===1?e.result+=" ":t>1&&(e.result+=nn.repeat(`
`,t-1))}function HA(e,t,n){var r,o,i,s,u,a,c,l,f=e.kind,d=e.result,p;if(p=e.input.charCodeAt(e.position),ut(p)||Ir(p)||p===35||p===38||p===42||p===33||p===124||p===62||p===39||p===34||p===37||p===64||
p===96||(p===63||p===45)&&(o=e.input.charCodeAt(e.position+1),ut(o)||n&&Ir(o)))return!1;for(e.kind="scalar",e.result="",i=s=e.position,u=!1;p!==0;){if(p===58){if(o=e.input.charCodeAt(e.position+1),ut(
o)||n&&Ir(o))break}else if(p===35){if(r=e.input.charCodeAt(e.position-1),ut(r))break}else{if(e.position===e.lineStart&&ys(e)||n&&Ir(p))break;if(Vt(p))if(a=e.line,c=e.lineStart,l=e.lineIndent,Oe(e,!1,-1),
e.lineIndent>=t){u=!0,p=e.input.charCodeAt(e.position);continue}else{e.position=s,e.line=a,e.lineStart=c,e.lineIndent=l;break}}u&&(xn(e,i,s,!1),Ja(e,e.line-a),i=s=e.position,u=!1),Yn(p)||(s=e.position+
1),p=e.input.charCodeAt(++e.position)}return xn(e,i,s,!1),e.result?!0:(e.kind=f,e.result=d,!1)}function GA(e,t){var n,r,o;if(n=e.input.charCodeAt(e.position),n!==39)return!1;for(e.kind="scalar",e.result=
"",e.position++,r=o=e.position;(n=e.input.charCodeAt(e.position))!==0;)if(n===39)if(xn(e,r,e.position,!0),n=e.input.charCodeAt(++e.position),n===39)r=e.position,e.position++,o=e.position;else return!0;else
Vt(n)?(xn(e,r,o,!0),Ja(e,Oe(e,!1,t)),r=o=e.position):e.position===e.lineStart&&ys(e)?q(e,"unexpected end of the document within a single quoted scalar"):(e.position++,o=e.position);q(e,"unexpected end\
 of the stream within a single quoted scalar")}function WA(e,t){var n,r,o,i,s,u;if(u=e.input.charCodeAt(e.position),u!==34)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;(u=e.input.
charCodeAt(e.position))!==0;){if(u===34)return xn(e,n,e.position,!0),e.position++,!0;if(u===92){if(xn(e,n,e.position,!0),u=e.input.charCodeAt(++e.position),Vt(u))Oe(e,!1,t);else if(u<256&&dm[u])e.result+=
mm[u],e.position++;else if((s=ZA(u))>0){for(o=s,i=0;o>0;o--)u=e.input.charCodeAt(++e.position),(s=MA(u))>=0?i=(i<<4)+s:q(e,"expected hexadecimal character");e.result+=BA(i),e.position++}else q(e,"unkn\
own escape sequence");n=r=e.position}else Vt(u)?(xn(e,n,r,!0),Ja(e,Oe(e,!1,t)),n=r=e.position):e.position===e.lineStart&&ys(e)?q(e,"unexpected end of the document within a double quoted scalar"):(e.position++,
r=e.position)}q(e,"unexpected end of the stream within a double quoted scalar")}function JA(e,t){var n=!0,r,o=e.tag,i,s=e.anchor,u,a,c,l,f,d={},p,m,y,v;if(v=e.input.charCodeAt(e.position),v===91)a=93,
f=!1,i=[];else if(v===123)a=125,f=!0,i={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=i),v=e.input.charCodeAt(++e.position);v!==0;){if(Oe(e,!0,t),v=e.input.charCodeAt(e.position),v===a)return e.
position++,e.tag=o,e.anchor=s,e.kind=f?"mapping":"sequence",e.result=i,!0;n||q(e,"missed comma between flow collection entries"),m=p=y=null,c=l=!1,v===63&&(u=e.input.charCodeAt(e.position+1),ut(u)&&(c=
l=!0,e.position++,Oe(e,!0,t))),r=e.line,Pr(e,t,ms,!1,!0),m=e.tag,p=e.result,Oe(e,!0,t),v=e.input.charCodeAt(e.position),(l||e.line===r)&&v===58&&(c=!0,v=e.input.charCodeAt(++e.position),Oe(e,!0,t),Pr(
e,t,ms,!1,!0),y=e.result),f?Rr(e,i,d,m,p,y):c?i.push(Rr(e,null,d,m,p,y)):i.push(p),Oe(e,!0,t),v=e.input.charCodeAt(e.position),v===44?(n=!0,v=e.input.charCodeAt(++e.position)):n=!1}q(e,"unexpected end\
 of the stream within a flow collection")}function KA(e,t){var n,r,o=Ga,i=!1,s=!1,u=t,a=0,c=!1,l,f;if(f=e.input.charCodeAt(e.position),f===124)r=!1;else if(f===62)r=!0;else return!1;for(e.kind="scalar",
e.result="";f!==0;)if(f=e.input.charCodeAt(++e.position),f===43||f===45)Ga===o?o=f===43?Yd:NA:q(e,"repeat of a chomping mode identifier");else if((l=UA(f))>=0)l===0?q(e,"bad explicit indentation width\
 of a block scalar; it cannot be less than one"):s?q(e,"repeat of an indentation width identifier"):(u=t+l-1,s=!0);else break;if(Yn(f)){do f=e.input.charCodeAt(++e.position);while(Yn(f));if(f===35)do f=
e.input.charCodeAt(++e.position);while(!Vt(f)&&f!==0)}for(;f!==0;){for(Wa(e),e.lineIndent=0,f=e.input.charCodeAt(e.position);(!s||e.lineIndent<u)&&f===32;)e.lineIndent++,f=e.input.charCodeAt(++e.position);
if(!s&&e.lineIndent>u&&(u=e.lineIndent),Vt(f)){a++;continue}if(e.lineIndent<u){o===Yd?e.result+=nn.repeat(`
`,i?1+a:a):o===Ga&&i&&(e.result+=`
`);break}for(r?Yn(f)?(c=!0,e.result+=nn.repeat(`
`,i?1+a:a)):c?(c=!1,e.result+=nn.repeat(`
`,a+1)):a===0?i&&(e.result+=" "):e.result+=nn.repeat(`
`,a):e.result+=nn.repeat(`
`,i?1+a:a),i=!0,s=!0,a=0,n=e.position;!Vt(f)&&f!==0;)f=e.input.charCodeAt(++e.position);xn(e,n,e.position,!1)}return!0}function im(e,t){var n,r=e.tag,o=e.anchor,i=[],s,u=!1,a;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=i),a=e.input.charCodeAt(e.position);a!==0&&!(a!==45||(s=e.input.charCodeAt(e.position+1),!ut(s)));){if(u=!0,e.position++,Oe(e,!0,-1)&&e.lineIndent<=t){i.push(null),a=e.input.charCodeAt(e.position);
continue}if(n=e.line,Pr(e,t,cm,!1,!0),i.push(e.result),Oe(e,!0,-1),a=e.input.charCodeAt(e.position),(e.line===n||e.lineIndent>t)&&a!==0)q(e,"bad indentation of a sequence entry");else if(e.lineIndent<
t)break}return u?(e.tag=r,e.anchor=o,e.kind="sequence",e.result=i,!0):!1}function XA(e,t,n){var r,o,i,s,u=e.tag,a=e.anchor,c={},l={},f=null,d=null,p=null,m=!1,y=!1,v;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=c),v=e.input.charCodeAt(e.position);v!==0;){if(r=e.input.charCodeAt(e.position+1),i=e.line,s=e.position,(v===63||v===58)&&ut(r))v===63?(m&&(Rr(e,c,l,f,d,null),f=d=p=null),y=!0,m=!0,o=!0):m?(m=
!1,o=!0):q(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,v=r;else if(Pr(e,n,am,!1,!0))if(e.line===i){for(v=e.input.charCodeAt(e.position);Yn(
v);)v=e.input.charCodeAt(++e.position);if(v===58)v=e.input.charCodeAt(++e.position),ut(v)||q(e,"a whitespace character is expected after the key-value separator within a block mapping"),m&&(Rr(e,c,l,f,
d,null),f=d=p=null),y=!0,m=!1,o=!1,f=e.tag,d=e.result;else if(y)q(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=u,e.anchor=a,!0}else if(y)q(e,"can not read a block ma\
pping entry; a multiline key may not be an implicit key");else return e.tag=u,e.anchor=a,!0;else break;if((e.line===i||e.lineIndent>t)&&(Pr(e,t,hs,!0,o)&&(m?d=e.result:p=e.result),m||(Rr(e,c,l,f,d,p,i,
s),f=d=p=null),Oe(e,!0,-1),v=e.input.charCodeAt(e.position)),e.lineIndent>t&&v!==0)q(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}return m&&Rr(e,c,l,f,d,null),y&&(e.tag=u,e.anchor=
a,e.kind="mapping",e.result=c),y}function YA(e){var t,n=!1,r=!1,o,i,s;if(s=e.input.charCodeAt(e.position),s!==33)return!1;if(e.tag!==null&&q(e,"duplication of a tag property"),s=e.input.charCodeAt(++e.
position),s===60?(n=!0,s=e.input.charCodeAt(++e.position)):s===33?(r=!0,o="!!",s=e.input.charCodeAt(++e.position)):o="!",t=e.position,n){do s=e.input.charCodeAt(++e.position);while(s!==0&&s!==62);e.position<
e.length?(i=e.input.slice(t,e.position),s=e.input.charCodeAt(++e.position)):q(e,"unexpected end of the stream within a verbatim tag")}else{for(;s!==0&&!ut(s);)s===33&&(r?q(e,"tag suffix cannot contain\
 exclamation marks"):(o=e.input.slice(t-1,e.position+1),lm.test(o)||q(e,"named tag handle cannot contain such characters"),r=!0,t=e.position+1)),s=e.input.charCodeAt(++e.position);i=e.input.slice(t,e.
position),FA.test(i)&&q(e,"tag suffix cannot contain flow indicator characters")}return i&&!fm.test(i)&&q(e,"tag name cannot contain such characters: "+i),n?e.tag=i:bn.call(e.tagMap,o)?e.tag=e.tagMap[o]+
i:o==="!"?e.tag="!"+i:o==="!!"?e.tag="tag:yaml.org,2002:"+i:q(e,'undeclared tag handle "'+o+'"'),!0}function QA(e){var t,n;if(n=e.input.charCodeAt(e.position),n!==38)return!1;for(e.anchor!==null&&q(e,
"duplication of an anchor property"),n=e.input.charCodeAt(++e.position),t=e.position;n!==0&&!ut(n)&&!Ir(n);)n=e.input.charCodeAt(++e.position);return e.position===t&&q(e,"name of an anchor node must c\
ontain at least one character"),e.anchor=e.input.slice(t,e.position),!0}function eE(e){var t,n,r;if(r=e.input.charCodeAt(e.position),r!==42)return!1;for(r=e.input.charCodeAt(++e.position),t=e.position;r!==
0&&!ut(r)&&!Ir(r);)r=e.input.charCodeAt(++e.position);return e.position===t&&q(e,"name of an alias node must contain at least one character"),n=e.input.slice(t,e.position),bn.call(e.anchorMap,n)||q(e,
'unidentified alias "'+n+'"'),e.result=e.anchorMap[n],Oe(e,!0,-1),!0}function Pr(e,t,n,r,o){var i,s,u,a=1,c=!1,l=!1,f,d,p,m,y;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=
null,e.result=null,i=s=u=hs===n||cm===n,r&&Oe(e,!0,-1)&&(c=!0,e.lineIndent>t?a=1:e.lineIndent===t?a=0:e.lineIndent<t&&(a=-1)),a===1)for(;YA(e)||QA(e);)Oe(e,!0,-1)?(c=!0,u=i,e.lineIndent>t?a=1:e.lineIndent===
t?a=0:e.lineIndent<t&&(a=-1)):u=!1;if(u&&(u=c||o),(a===1||hs===n)&&(ms===n||am===n?m=t:m=t+1,y=e.position-e.lineStart,a===1?u&&(im(e,y)||XA(e,y,m))||JA(e,m)?l=!0:(s&&KA(e,m)||GA(e,m)||WA(e,m)?l=!0:eE(
e)?(l=!0,(e.tag!==null||e.anchor!==null)&&q(e,"alias node should not have any properties")):HA(e,m,ms===n)&&(l=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):a===0&&(l=
u&&im(e,y))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==null&&e.kind!=="scalar"&&q(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),f=0,d=e.implicitTypes.
length;f<d;f+=1)if(p=e.implicitTypes[f],p.resolve(e.result)){e.result=p.construct(e.result),e.tag=p.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else bn.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(p=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&p.kind!==e.kind&&q(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+p.kind+'", not "'+e.kind+'"'),p.resolve(e.result)?
(e.result=p.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):q(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")):q(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&
e.listener("close",e),e.tag!==null||e.anchor!==null||l}function tE(e){var t=e.position,n,r,o,i=!1,s;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(s=e.input.charCodeAt(e.position))!==
0&&(Oe(e,!0,-1),s=e.input.charCodeAt(e.position),!(e.lineIndent>0||s!==37));){for(i=!0,s=e.input.charCodeAt(++e.position),n=e.position;s!==0&&!ut(s);)s=e.input.charCodeAt(++e.position);for(r=e.input.slice(
n,e.position),o=[],r.length<1&&q(e,"directive name must not be less than one character in length");s!==0;){for(;Yn(s);)s=e.input.charCodeAt(++e.position);if(s===35){do s=e.input.charCodeAt(++e.position);while(s!==
0&&!Vt(s));break}if(Vt(s))break;for(n=e.position;s!==0&&!ut(s);)s=e.input.charCodeAt(++e.position);o.push(e.input.slice(n,e.position))}s!==0&&Wa(e),bn.call(nm,r)?nm[r](e,r,o):gs(e,'unknown document di\
rective "'+r+'"')}if(Oe(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,Oe(e,!0,-1)):i&&q(e,
"directives end mark is expected"),Pr(e,e.lineIndent-1,hs,!1,!0),Oe(e,!0,-1),e.checkLineBreaks&&jA.test(e.input.slice(t,e.position))&&gs(e,"non-ASCII line breaks are interpreted as content"),e.documents.
push(e.result),e.position===e.lineStart&&ys(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,Oe(e,!0,-1));return}if(e.position<e.length-1)q(e,"end of the stream or a document separator is expec\
ted");else return}function gm(e,t){e=String(e),t=t||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var n=new qA(e,t),r=e.indexOf("\0");for(r!==-1&&(n.position=r,q(n,"null byte is not allowed in input")),n.input+="\0";n.input.charCodeAt(n.position)===32;)n.
lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)tE(n);return n.documents}function ym(e,t,n){t!==null&&typeof t=="object"&&typeof n>"u"&&(n=t,t=null);var r=gm(e,n);if(typeof t!="function")return r;
for(var o=0,i=r.length;o<i;o+=1)t(r[o])}function vm(e,t){var n=gm(e,t);if(n.length!==0){if(n.length===1)return n[0];throw new sm("expected a single document in the stream, but found more")}}function nE(e,t,n){
return typeof t=="object"&&t!==null&&typeof n>"u"&&(n=t,t=null),ym(e,t,nn.extend({schema:um},n))}function rE(e,t){return vm(e,nn.extend({schema:um},t))}Do.exports.loadAll=ym;Do.exports.load=vm;Do.exports.
safeLoadAll=nE;Do.exports.safeLoad=rE});var Um=L((XL,Qa)=>{"use strict";var Fo=Wn(),Mo=zr(),oE=Lo(),iE=Tr(),Em=Object.prototype.toString,zm=Object.prototype.hasOwnProperty,sE=9,jo=10,uE=13,aE=32,cE=33,lE=34,Om=35,fE=37,pE=38,dE=39,mE=42,Tm=44,
hE=45,Im=58,gE=61,yE=62,vE=63,_E=64,Rm=91,Pm=93,wE=96,Cm=123,xE=124,Nm=125,Je={};Je[0]="\\0";Je[7]="\\a";Je[8]="\\b";Je[9]="\\t";Je[10]="\\n";Je[11]="\\v";Je[12]="\\f";Je[13]="\\r";Je[27]="\\e";Je[34]=
'\\"';Je[92]="\\\\";Je[133]="\\N";Je[160]="\\_";Je[8232]="\\L";Je[8233]="\\P";var bE=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function kE(e,t){var n,r,o,i,s,
u,a;if(t===null)return{};for(n={},r=Object.keys(t),o=0,i=r.length;o<i;o+=1)s=r[o],u=String(t[s]),s.slice(0,2)==="!!"&&(s="tag:yaml.org,2002:"+s.slice(2)),a=e.compiledTypeMap.fallback[s],a&&zm.call(a.styleAliases,
u)&&(u=a.styleAliases[u]),n[s]=u;return n}function wm(e){var t,n,r;if(t=e.toString(16).toUpperCase(),e<=255)n="x",r=2;else if(e<=65535)n="u",r=4;else if(e<=4294967295)n="U",r=8;else throw new Mo("code\
 point within a string may not be greater than 0xFFFFFFFF");return"\\"+n+Fo.repeat("0",r-t.length)+t}function SE(e){this.schema=e.schema||oE,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||
!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=Fo.isNothing(e.flowLevel)?-1:e.flowLevel,this.styleMap=kE(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.
noRefs=e.noRefs||!1,this.noCompatMode=e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=null,
this.result="",this.duplicates=[],this.usedDuplicates=null}function xm(e,t){for(var n=Fo.repeat(" ",t),r=0,o=-1,i="",s,u=e.length;r<u;)o=e.indexOf(`
`,r),o===-1?(s=e.slice(r),r=u):(s=e.slice(r,o+1),r=o+1),s.length&&s!==`
`&&(i+=n),i+=s;return i}function Ka(e,t){return`
`+Fo.repeat(" ",e.indent*t)}function $E(e,t){var n,r,o;for(n=0,r=e.implicitTypes.length;n<r;n+=1)if(o=e.implicitTypes[n],o.resolve(t))return!0;return!1}function Ya(e){return e===aE||e===sE}function Cr(e){
return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function AE(e){return Cr(e)&&!Ya(e)&&e!==65279&&e!==uE&&e!==jo}function bm(e,t){return Cr(
e)&&e!==65279&&e!==Tm&&e!==Rm&&e!==Pm&&e!==Cm&&e!==Nm&&e!==Im&&(e!==Om||t&&AE(t))}function EE(e){return Cr(e)&&e!==65279&&!Ya(e)&&e!==hE&&e!==vE&&e!==Im&&e!==Tm&&e!==Rm&&e!==Pm&&e!==Cm&&e!==Nm&&e!==Om&&
e!==pE&&e!==mE&&e!==cE&&e!==xE&&e!==gE&&e!==yE&&e!==dE&&e!==lE&&e!==fE&&e!==_E&&e!==wE}function Lm(e){var t=/^\n* /;return t.test(e)}var Dm=1,jm=2,Fm=3,Mm=4,vs=5;function zE(e,t,n,r,o){var i,s,u,a=!1,
c=!1,l=r!==-1,f=-1,d=EE(e.charCodeAt(0))&&!Ya(e.charCodeAt(e.length-1));if(t)for(i=0;i<e.length;i++){if(s=e.charCodeAt(i),!Cr(s))return vs;u=i>0?e.charCodeAt(i-1):null,d=d&&bm(s,u)}else{for(i=0;i<e.length;i++){
if(s=e.charCodeAt(i),s===jo)a=!0,l&&(c=c||i-f-1>r&&e[f+1]!==" ",f=i);else if(!Cr(s))return vs;u=i>0?e.charCodeAt(i-1):null,d=d&&bm(s,u)}c=c||l&&i-f-1>r&&e[f+1]!==" "}return!a&&!c?d&&!o(e)?Dm:jm:n>9&&Lm(
e)?vs:c?Mm:Fm}function OE(e,t,n,r){e.dump=(function(){if(t.length===0)return"''";if(!e.noCompatMode&&bE.indexOf(t)!==-1)return"'"+t+"'";var o=e.indent*Math.max(1,n),i=e.lineWidth===-1?-1:Math.max(Math.
min(e.lineWidth,40),e.lineWidth-o),s=r||e.flowLevel>-1&&n>=e.flowLevel;function u(a){return $E(e,a)}switch(zE(t,s,e.indent,i,u)){case Dm:return t;case jm:return"'"+t.replace(/'/g,"''")+"'";case Fm:return"\
|"+km(t,e.indent)+Sm(xm(t,o));case Mm:return">"+km(t,e.indent)+Sm(xm(TE(t,i),o));case vs:return'"'+IE(t,i)+'"';default:throw new Mo("impossible error: invalid scalar style")}})()}function km(e,t){var n=Lm(
e)?String(t):"",r=e[e.length-1]===`
`,o=r&&(e[e.length-2]===`
`||e===`
`),i=o?"+":r?"":"-";return n+i+`
`}function Sm(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function TE(e,t){for(var n=/(\n+)([^\n]*)/g,r=(function(){var c=e.indexOf(`
`);return c=c!==-1?c:e.length,n.lastIndex=c,$m(e.slice(0,c),t)})(),o=e[0]===`
`||e[0]===" ",i,s;s=n.exec(e);){var u=s[1],a=s[2];i=a[0]===" ",r+=u+(!o&&!i&&a!==""?`
`:"")+$m(a,t),o=i}return r}function $m(e,t){if(e===""||e[0]===" ")return e;for(var n=/ [^ ]/g,r,o=0,i,s=0,u=0,a="";r=n.exec(e);)u=r.index,u-o>t&&(i=s>o?s:u,a+=`
`+e.slice(o,i),o=i+1),s=u;return a+=`
`,e.length-o>t&&s>o?a+=e.slice(o,s)+`
`+e.slice(s+1):a+=e.slice(o),a.slice(1)}function IE(e){for(var t="",n,r,o,i=0;i<e.length;i++){if(n=e.charCodeAt(i),n>=55296&&n<=56319&&(r=e.charCodeAt(i+1),r>=56320&&r<=57343)){t+=wm((n-55296)*1024+r-
56320+65536),i++;continue}o=Je[n],t+=!o&&Cr(n)?e[i]:o||wm(n)}return t}function RE(e,t,n){var r="",o=e.tag,i,s;for(i=0,s=n.length;i<s;i+=1)Qn(e,t,n[i],!1,!1)&&(i!==0&&(r+=","+(e.condenseFlow?"":" ")),r+=
e.dump);e.tag=o,e.dump="["+r+"]"}function PE(e,t,n,r){var o="",i=e.tag,s,u;for(s=0,u=n.length;s<u;s+=1)Qn(e,t+1,n[s],!0,!0)&&((!r||s!==0)&&(o+=Ka(e,t)),e.dump&&jo===e.dump.charCodeAt(0)?o+="-":o+="- ",
o+=e.dump);e.tag=i,e.dump=o||"[]"}function CE(e,t,n){var r="",o=e.tag,i=Object.keys(n),s,u,a,c,l;for(s=0,u=i.length;s<u;s+=1)l="",s!==0&&(l+=", "),e.condenseFlow&&(l+='"'),a=i[s],c=n[a],Qn(e,t,a,!1,!1)&&
(e.dump.length>1024&&(l+="? "),l+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),Qn(e,t,c,!1,!1)&&(l+=e.dump,r+=l));e.tag=o,e.dump="{"+r+"}"}function NE(e,t,n,r){var o="",i=e.tag,s=Object.
keys(n),u,a,c,l,f,d;if(e.sortKeys===!0)s.sort();else if(typeof e.sortKeys=="function")s.sort(e.sortKeys);else if(e.sortKeys)throw new Mo("sortKeys must be a boolean or a function");for(u=0,a=s.length;u<
a;u+=1)d="",(!r||u!==0)&&(d+=Ka(e,t)),c=s[u],l=n[c],Qn(e,t+1,c,!0,!0,!0)&&(f=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024,f&&(e.dump&&jo===e.dump.charCodeAt(0)?d+="?":d+="? "),d+=e.dump,f&&(d+=
Ka(e,t)),Qn(e,t+1,l,!0,f)&&(e.dump&&jo===e.dump.charCodeAt(0)?d+=":":d+=": ",d+=e.dump,o+=d));e.tag=i,e.dump=o||"{}"}function Am(e,t,n){var r,o,i,s,u,a;for(o=n?e.explicitTypes:e.implicitTypes,i=0,s=o.
length;i<s;i+=1)if(u=o[i],(u.instanceOf||u.predicate)&&(!u.instanceOf||typeof t=="object"&&t instanceof u.instanceOf)&&(!u.predicate||u.predicate(t))){if(e.tag=n?u.tag:"?",u.represent){if(a=e.styleMap[u.
tag]||u.defaultStyle,Em.call(u.represent)==="[object Function]")r=u.represent(t,a);else if(zm.call(u.represent,a))r=u.represent[a](t,a);else throw new Mo("!<"+u.tag+'> tag resolver accepts not "'+a+'"\
 style');e.dump=r}return!0}return!1}function Qn(e,t,n,r,o,i){e.tag=null,e.dump=n,Am(e,n,!1)||Am(e,n,!0);var s=Em.call(e.dump);r&&(r=e.flowLevel<0||e.flowLevel>t);var u=s==="[object Object]"||s==="[obj\
ect Array]",a,c;if(u&&(a=e.duplicates.indexOf(n),c=a!==-1),(e.tag!==null&&e.tag!=="?"||c||e.indent!==2&&t>0)&&(o=!1),c&&e.usedDuplicates[a])e.dump="*ref_"+a;else{if(u&&c&&!e.usedDuplicates[a]&&(e.usedDuplicates[a]=
!0),s==="[object Object]")r&&Object.keys(e.dump).length!==0?(NE(e,t,e.dump,o),c&&(e.dump="&ref_"+a+e.dump)):(CE(e,t,e.dump),c&&(e.dump="&ref_"+a+" "+e.dump));else if(s==="[object Array]"){var l=e.noArrayIndent&&
t>0?t-1:t;r&&e.dump.length!==0?(PE(e,l,e.dump,o),c&&(e.dump="&ref_"+a+e.dump)):(RE(e,l,e.dump),c&&(e.dump="&ref_"+a+" "+e.dump))}else if(s==="[object String]")e.tag!=="?"&&OE(e,e.dump,t,i);else{if(e.skipInvalid)
return!1;throw new Mo("unacceptable kind of an object to dump "+s)}e.tag!==null&&e.tag!=="?"&&(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function LE(e,t){var n=[],r=[],o,i;for(Xa(e,n,r),o=0,i=r.length;o<
i;o+=1)t.duplicates.push(n[r[o]]);t.usedDuplicates=new Array(i)}function Xa(e,t,n){var r,o,i;if(e!==null&&typeof e=="object")if(o=t.indexOf(e),o!==-1)n.indexOf(o)===-1&&n.push(o);else if(t.push(e),Array.
isArray(e))for(o=0,i=e.length;o<i;o+=1)Xa(e[o],t,n);else for(r=Object.keys(e),o=0,i=r.length;o<i;o+=1)Xa(e[r[o]],t,n)}function Zm(e,t){t=t||{};var n=new SE(t);return n.noRefs||LE(e,n),Qn(n,0,e,!0,!0)?
n.dump+`
`:""}function DE(e,t){return Zm(e,Fo.extend({schema:iE},t))}Qa.exports.dump=Zm;Qa.exports.safeDump=DE});var qm=L((YL,ke)=>{"use strict";var _s=_m(),Bm=Um();function ws(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}ke.exports.Type=Ie();ke.exports.Schema=Jn();ke.
exports.FAILSAFE_SCHEMA=ps();ke.exports.JSON_SCHEMA=qa();ke.exports.CORE_SCHEMA=Va();ke.exports.DEFAULT_SAFE_SCHEMA=Tr();ke.exports.DEFAULT_FULL_SCHEMA=Lo();ke.exports.load=_s.load;ke.exports.loadAll=
_s.loadAll;ke.exports.safeLoad=_s.safeLoad;ke.exports.safeLoadAll=_s.safeLoadAll;ke.exports.dump=Bm.dump;ke.exports.safeDump=Bm.safeDump;ke.exports.YAMLException=zr();ke.exports.MINIMAL_SCHEMA=ps();ke.
exports.SAFE_SCHEMA=Tr();ke.exports.DEFAULT_SCHEMA=Lo();ke.exports.scan=ws("scan");ke.exports.parse=ws("parse");ke.exports.compose=ws("compose");ke.exports.addConstructor=ws("addConstructor")});var ec=L((QL,Vm)=>{"use strict";var jE=qm();Vm.exports=jE});var tc=L((exports,module)=>{"use strict";var yaml=ec(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(yaml)};engines.json={parse:JSON.parse.bind(
JSON),stringify:function(e,t){let n=Object.assign({replacer:null,space:2},t);return JSON.stringify(e,n.replacer,n.space)}};engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==
!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){throw new Error("stringifying JavaS\
cript is not supported")}}});var Gm=L((eD,Hm)=>{"use strict";Hm.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var xs=L(rn=>{"use strict";var Wm=Gm(),Jm=Co();rn.define=function(e,t,n){Reflect.defineProperty(e,t,{enumerable:!1,configurable:!0,writable:!0,value:n})};rn.isBuffer=function(e){return Jm(e)==="buffer"};
rn.isObject=function(e){return Jm(e)==="object"};rn.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};rn.toString=function(e){if(rn.isBuffer(e))return Wm(String(e));if(typeof e!="string")
throw new TypeError("expected input to be a string or buffer");return Wm(e)};rn.arrayify=function(e){return e?Array.isArray(e)?e:[e]:[]};rn.startsWith=function(e,t,n){return typeof n!="number"&&(n=t.length),
e.slice(0,n)===t}});var Zo=L((nD,Km)=>{"use strict";var FE=tc(),ME=xs();Km.exports=function(e){let t=Object.assign({},e);return t.delimiters=ME.arrayify(t.delims||t.delimiters||"---"),t.delimiters.length===1&&t.delimiters.
push(t.delimiters[0]),t.language=(t.language||t.lang||"yaml").toLowerCase(),t.engines=Object.assign({},FE,t.parsers,t.engines),t}});var nc=L((rD,Xm)=>{"use strict";Xm.exports=function(e,t){let n=t.engines[e]||t.engines[ZE(e)];if(typeof n>"u")throw new Error('gray-matter engine "'+e+'" is not registered');return typeof n=="function"&&
(n={parse:n}),n};function ZE(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:
return e}}});var rc=L((oD,Ym)=>{"use strict";var UE=Co(),BE=nc(),qE=Zo();Ym.exports=function(e,t,n){if(t==null&&n==null)switch(UE(e)){case"object":t=e.data,n={};break;case"string":return e;default:throw new TypeError(
"expected file to be a string or object")}let r=e.content,o=qE(n);if(t==null){if(!o.data)return e;t=o.data}let i=e.language||o.language,s=BE(i,o);if(typeof s.stringify!="function")throw new TypeError(
'expected "'+i+'.stringify" to be a function');t=Object.assign({},e.data,t);let u=o.delimiters[0],a=o.delimiters[1],c=s.stringify(t,n).trim(),l="";return c!=="{}"&&(l=Nr(u)+Nr(c)+Nr(a)),typeof e.excerpt==
"string"&&e.excerpt!==""&&r.indexOf(e.excerpt.trim())===-1&&(l+=Nr(e.excerpt)+Nr(a)),l+Nr(r)};function Nr(e){return e.slice(-1)!==`
`?e+`
`:e}});var eh=L((iD,Qm)=>{"use strict";var VE=Zo();Qm.exports=function(e,t){let n=VE(t);if(e.data==null&&(e.data={}),typeof n.excerpt=="function")return n.excerpt(e,n);let r=e.data.excerpt_separator||n.excerpt_separator;
if(r==null&&(n.excerpt===!1||n.excerpt==null))return e;let o=typeof n.excerpt=="string"?n.excerpt:r||n.delimiters[0],i=e.content.indexOf(o);return i!==-1&&(e.excerpt=e.content.slice(0,i)),e}});var rh=L((sD,nh)=>{"use strict";var th=Co(),HE=rc(),Lr=xs();nh.exports=function(e){return th(e)!=="object"&&(e={content:e}),th(e.data)!=="object"&&(e.data={}),e.contents&&e.content==null&&(e.content=e.
contents),Lr.define(e,"orig",Lr.toBuffer(e.content)),Lr.define(e,"language",e.language||""),Lr.define(e,"matter",e.matter||""),Lr.define(e,"stringify",function(t,n){return n&&n.language&&(e.language=n.
language),HE(e,t,n)}),e.content=Lr.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var ih=L((uD,oh)=>{"use strict";var GE=nc(),WE=Zo();oh.exports=function(e,t,n){let r=WE(n),o=GE(e,r);if(typeof o.parse!="function")throw new TypeError('expected "'+e+'.parse" to be a function');return o.
parse(t,r)}});var ch=L((aD,ah)=>{"use strict";var JE=require("fs"),KE=Yp(),oc=Zo(),XE=rc(),sh=eh(),YE=tc(),QE=rh(),ez=ih(),uh=xs();function Qe(e,t){if(e==="")return{data:{},content:e,excerpt:"",orig:e};let n=QE(e),
r=Qe.cache[n.content];if(!t){if(r)return n=Object.assign({},r),n.orig=r.orig,n;Qe.cache[n.content]=n}return tz(n,t)}function tz(e,t){let n=oc(t),r=n.delimiters[0],o=`
`+n.delimiters[1],i=e.content;n.language&&(e.language=n.language);let s=r.length;if(!uh.startsWith(i,r,s))return sh(e,n),e;if(i.charAt(s)===r.slice(-1))return e;i=i.slice(s);let u=i.length,a=Qe.language(
i,n);a.name&&(e.language=a.name,i=i.slice(a.raw.length));let c=i.indexOf(o);return c===-1&&(c=u),e.matter=i.slice(0,c),e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,
e.data={}):e.data=ez(e.language,e.matter,n),c===u?e.content="":(e.content=i.slice(c+o.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),sh(e,n),(n.sections===!0||typeof n.section=="function")&&KE(e,n.section),e}Qe.engines=YE;Qe.stringify=function(e,t,n){return typeof e=="string"&&(e=Qe(e,n)),XE(e,t,n)};
Qe.read=function(e,t){let n=JE.readFileSync(e,"utf8"),r=Qe(n,t);return r.path=e,r};Qe.test=function(e,t){return uh.startsWith(e,oc(t).delimiters[0])};Qe.language=function(e,t){let r=oc(t).delimiters[0];
Qe.test(e)&&(e=e.slice(r.length));let o=e.slice(0,e.search(/\r?\n/));return{raw:o,name:o?o.trim():""}};Qe.cache={};Qe.clearCache=function(){Qe.cache={}};ah.exports=Qe});function Sz(){return`DONEGATE_TREE_${(0,Ah.randomBytes)(8).toString("hex").toUpperCase()}=1`}function Ts(e,t,{graceMs:n,mark:r,scratch:o="",cwd:i,env:s=process.env,stdio:u}){let a=r??Sz(),c=(0,fc.spawn)(
"/bin/sh",["-c",kz,"donegate-watchdog",String(n/1e3),o],{env:{PATH:`/usr/bin:/bin:${process.env.PATH}`},detached:!0,stdio:["ignore","ignore","ignore","pipe"]});c.on("error",()=>{});let l=c.stdio[3],f=new Promise(
m=>l.once("close",m));l.on("error",()=>{}).resume(),l.write(`${a}
`);let d;try{let m=r?s:{...s,...Object.fromEntries([a.split("=")])};d=(0,fc.spawn)(e,t,{cwd:i,env:m,stdio:u,detached:!0})}catch(m){throw l.destroy(),m}let{pid:p}=d;return l.write(`${p??""}
`),{child:d,async stop(m){l.write(`
`),await $h(n+Sh,f),p&&ie(()=>process.kill(-p,"SIGKILL")),m&&await $h(Sh,m);for(let y of[l,...d.stdio])y?.destroy()}}}async function $h(e,t){let n,r=new Promise(o=>{n=setTimeout(o,Math.min(e,xz),!1)});
return Promise.race([t.then(()=>!0),r]).finally(()=>clearTimeout(n))}var fc,Ah,xz,Sh,bz,kz,pc=U(()=>{"use strict";fc=require("node:child_process"),Ah=require("node:crypto");ee();xz=2**31-1,Sh=5e3,bz=`\

pids_of() { for file; do file=\${file#/proc/}; echo "\${file%/*}"; done; }
list_marked() {
  if [ -e /proc/self/environ ]; then pids_of $(grep -lsF "$1" /proc/[0-9]*/environ)
  else ps -AEww -o pid= -o command= | awk -v a="\${1%%=*}" -v b="\${1#*=}" 'index($0, a "=" b) { print $1 }'
  fi
}
list_group() {
  [ -n "$1" ] && kill -s 0 -- "-$1" || return 0
  if [ -e /proc/self/environ ]; then pids_of $(grep -lsE "[)] [^Z] [0-9]+ $1 " /proc/[0-9]*/stat)
  else ps -A -o pid= -o pgid= -o stat= | awk -v group="$1" '$2 == group && $3 !~ /^Z/ { print $1 }'
  fi
}
end_all() {
  members=$(list_group "$3")
  daemons=$(list_marked "$1")
  [ -n "$members$daemons" ] || return 0
  [ -z "$members" ] || kill -s TERM -- "-$3"
  for pid in $daemons; do case " $(echo $members) " in *" $pid "*) ;; *) kill -s TERM "$pid" ;; esac; done
  sleep "$2" 3<&- & timer=$!
  while [ -n "$(list_group "$3")$(list_marked "$1")" ] && kill -s 0 $timer; do sleep 0.05; done
  kill -s KILL $timer
  for target in \${3:+-$3} $(list_marked "$1"); do kill -s KILL -- "$target"; done
}`,kz=`${bz}
trap '' HUP INT TERM
{
  read -r mark <&3 || exit
  read -r group <&3
  read -r _ <&3 || orphaned=$2
  end_all "$mark" "$1" "$group"
  [ -z "$orphaned" ] || rm -rf "$orphaned"
} &
`});function Fs(e,t=!1){let n=e.length,r=0,o="",i=0,s=16,u=0,a=0,c=0,l=0,f=0;function d(S,D){let k=0,w=0;for(;k<S||!D;){let A=e.charCodeAt(r);if(A>=48&&A<=57)w=w*16+A-48;else if(A>=65&&A<=70)w=w*16+A-65+10;else if(A>=
97&&A<=102)w=w*16+A-97+10;else break;r++,k++}return k<S&&(w=-1),w}function p(S){r=S,o="",i=0,s=16,f=0}function m(){let S=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&qr(e.charCodeAt(r));)r++;
if(r<e.length&&e.charCodeAt(r)===46)if(r++,r<e.length&&qr(e.charCodeAt(r)))for(r++;r<e.length&&qr(e.charCodeAt(r));)r++;else return f=3,e.substring(S,r);let D=r;if(r<e.length&&(e.charCodeAt(r)===69||e.
charCodeAt(r)===101))if(r++,(r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&qr(e.charCodeAt(r))){for(r++;r<e.length&&qr(e.charCodeAt(r));)r++;D=r}else f=3;return e.substring(
S,D)}function y(){let S="",D=r;for(;;){if(r>=n){S+=e.substring(D,r),f=2;break}let k=e.charCodeAt(r);if(k===34){S+=e.substring(D,r),r++;break}if(k===92){if(S+=e.substring(D,r),r++,r>=n){f=2;break}switch(e.
charCodeAt(r++)){case 34:S+='"';break;case 92:S+="\\";break;case 47:S+="/";break;case 98:S+="\b";break;case 102:S+="\f";break;case 110:S+=`
`;break;case 114:S+="\r";break;case 116:S+="	";break;case 117:let A=d(4,!0);A>=0?S+=String.fromCharCode(A):f=4;break;default:f=5}D=r;continue}if(k>=0&&k<=31)if(ti(k)){S+=e.substring(D,r),f=2;break}else
f=6;r++}return S}function v(){if(o="",f=0,i=r,a=u,l=c,r>=n)return i=n,s=17;let S=e.charCodeAt(r);if(Oc(S)){do r++,o+=String.fromCharCode(S),S=e.charCodeAt(r);while(Oc(S));return s=15}if(ti(S))return r++,
o+=String.fromCharCode(S),S===13&&e.charCodeAt(r)===10&&(r++,o+=`
`),u++,c=r,s=14;switch(S){case 123:return r++,s=1;case 125:return r++,s=2;case 91:return r++,s=3;case 93:return r++,s=4;case 58:return r++,s=6;case 44:return r++,s=5;case 34:return r++,o=y(),s=10;case 47:
let D=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!ti(e.charCodeAt(r));)r++;return o=e.substring(D,r),s=12}if(e.charCodeAt(r+1)===42){r+=2;let k=n-1,w=!1;for(;r<k;){let A=e.charCodeAt(r);if(A===42&&e.
charCodeAt(r+1)===47){r+=2,w=!0;break}r++,ti(A)&&(A===13&&e.charCodeAt(r)===10&&r++,u++,c=r)}return w||(r++,f=1),o=e.substring(D,r),s=13}return o+=String.fromCharCode(S),r++,s=16;case 45:if(o+=String.
fromCharCode(S),r++,r===n||!qr(e.charCodeAt(r)))return s=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return o+=m(),s=11;default:for(;r<n&&z(S);)r++,S=e.charCodeAt(
r);if(i!==r){switch(o=e.substring(i,r),o){case"true":return s=8;case"false":return s=9;case"null":return s=7}return s=16}return o+=String.fromCharCode(S),r++,s=16}}function z(S){if(Oc(S)||ti(S))return!1;
switch(S){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function O(){let S;do S=v();while(S>=12&&S<=15);return S}return{setPosition:p,getPosition:()=>r,scan:t?O:v,
getToken:()=>s,getTokenValue:()=>o,getTokenOffset:()=>i,getTokenLength:()=>r-i,getTokenStartLine:()=>a,getTokenStartCharacter:()=>i-l,getTokenError:()=>f}}function Oc(e){return e===32||e===9}function ti(e){
return e===10||e===13}function qr(e){return e>=48&&e<=57}var ug,Ms=U(()=>{"use strict";(function(e){e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]=
"_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]=
"d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.
r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]="x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",
e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.
T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=
93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",
e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(ug||(ug={}))});var Uz,Vr,Bz,ag=U(()=>{Uz=new Array(20).fill(0).map((e,t)=>" ".repeat(t)),Vr=200,Bz={" ":{"\n":new Array(Vr).fill(0).map((e,t)=>`
`+" ".repeat(t)),"\r":new Array(Vr).fill(0).map((e,t)=>"\r"+" ".repeat(t)),"\r\n":new Array(Vr).fill(0).map((e,t)=>`\r
`+" ".repeat(t))},"	":{"\n":new Array(Vr).fill(0).map((e,t)=>`
`+"	".repeat(t)),"\r":new Array(Vr).fill(0).map((e,t)=>"\r"+"	".repeat(t)),"\r\n":new Array(Vr).fill(0).map((e,t)=>`\r
`+"	".repeat(t))}}});var Tc=U(()=>{"use strict";Ms();ag()});var cg,Ic=U(()=>{"use strict";Ms();(function(e){e.DEFAULT={allowTrailingComma:!1}})(cg||(cg={}))});var lg=U(()=>{"use strict";Tc();Ic()});var mg,fg,pg,dg,hg=U(()=>{"use strict";Tc();lg();Ms();Ic();mg=Fs;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfStr\
ing",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(fg||
(fg={}));(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=
5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=
11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Un\
known",e[e.EOF=17]="EOF"})(pg||(pg={}));(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=
4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=
9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=
13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(dg||(dg={}))});function Xe(e){return typeof e=="string"||typeof e=="number"}function Hr(e){return/^[a-z0-9_/-]*$/.test(e)?e:e.replace(/\0.*|[\p{C}\p{Default_Ignorable_Code_Point}]/gsu,"").normalize("NFKC").trim().toUpperCase().
toLowerCase()}function Rc(e){return e.method!==void 0&&Hr(e.method)==="tools/call"}function Dt(e,t,n){return{jsonrpc:"2.0",id:e,error:{code:t,message:`donegate: ${n}`}}}function Zs(e){return B(e)&&typeof e.
message=="string"?e.message:"it gave no reason"}function Us(e){let t=it(e);if(t===void 0)return{message:{},fault:{code:Ke.parse,text:"this line is not JSON"}};let n=(c,l=Ke.request)=>({message:B(t)?t:
{},fault:{code:l,text:c}});if(!B(t))return n("send one JSON object a line; a batch is not passed on");let r=ie(()=>JSON.stringify(t))===e,{flaw:o,inexactNumber:i}=r?{}:Yz(e);if(o)return n(o);if(!(t.jsonrpc===
"2.0"&&(t.id==null||Xe(t.id))&&("method"in t?typeof t.method=="string":"result"in t||"error"in t))||yg(t,Kz))return n("this is not a JSON-RPC 2.0 message");let{params:u}=t;return!(B(u)&&typeof u.name==
"string"&&!yg(u,Xz))&&Rc(t)?n('tools/call needs one "name", a string',Ke.params):{message:t,inexactNumber:i}}function yg(e,t){return Object.keys(e).some(n=>!t.includes(n)&&(n==="__proto__"||t.includes(
Hr(n))))}function Yz(e){let t=mg(e,!0),n=[],r,o="";for(t.scan();t.getTokenOffset()<e.length;t.scan()){if(n.length>gg)return{flaw:`objects may be nested at most ${gg} deep`};let i=e.charAt(t.getTokenOffset());
if(i==="{")n.push(new Set);else if(i==="}")n.pop();else if(i==='"')o=t.getTokenValue();else if(i===":"){if(n.at(-1)?.has(o))return{flaw:`the key ${JSON.stringify(o.slice(0,80))} comes twice`};n.at(-1)?.
add(o)}else/[-\d]/.test(i)&&!Qz(t.getTokenValue())&&(r=t.getTokenValue())}return{inexactNumber:r}}function Qz(e){let t=Number(e);return/^-?\d+$/.test(e)?t===0||String(t)===e:Number.isFinite(t)}var Ke,
gg,Kz,Xz,Gt=U(()=>{"use strict";hg();ee();Fe();Ke={parse:-32700,request:-32600,method:-32601,params:-32602,internal:-32603},gg=1e4,Kz=["jsonrpc","id","method","params","result","error"],Xz=["name","ar\
guments"]});var oi=L((iF,Fg)=>{"use strict";var Ng="[^\\\\/]",pO="(?=.)",Lg="[^/]",Fc="(?:\\/|$)",Dg="(?:^|\\/)",Mc=`\\.{1,2}${Fc}`,dO="(?!\\.)",mO=`(?!${Dg}${Mc})`,hO=`(?!\\.{0,1}${Fc})`,gO=`(?!${Mc})`,yO="[^.\\/\
]",vO=`${Lg}*?`,_O="/",jg={DOT_LITERAL:"\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:pO,QMARK:Lg,END_ANCHOR:Fc,DOTS_SLASH:Mc,NO_DOT:dO,NO_DOTS:mO,NO_DOT_SLASH:hO,NO_DOTS_SLASH:gO,
QMARK_NO_DOT:yO,STAR:vO,START_ANCHOR:Dg,SEP:_O},wO={...jg,SLASH_LITERAL:"[\\\\/]",QMARK:Ng,STAR:`${Ng}*?`,DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},xO={__proto__:null,alnum:"\
a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:"\
 \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};Fg.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:xO,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{
__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,
CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,
CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,
CHAR_PERCENT:37,CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,
CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(e){return{"!":{type:"negate",open:"(?:(?!(?:",close:`))${e.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"\
(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",close:")"}}},globChars(e){return e===!0?wO:jg}}});var ii=L(at=>{"use strict";var{REGEX_BACKSLASH:bO,REGEX_REMOVE_BACKSLASH:kO,REGEX_SPECIAL_CHARS:SO,REGEX_SPECIAL_CHARS_GLOBAL:$O}=oi();at.isObject=e=>e!==null&&typeof e=="object"&&!Array.isArray(e);at.
hasRegexChars=e=>SO.test(e);at.isRegexChar=e=>e.length===1&&at.hasRegexChars(e);at.escapeRegex=e=>e.replace($O,"\\$1");at.toPosixSlashes=e=>e.replace(bO,"/");at.isWindows=()=>{if(typeof navigator<"u"&&
navigator.platform){let e=navigator.platform.toLowerCase();return e==="win32"||e==="windows"}return typeof process<"u"&&process.platform?process.platform==="win32":!1};at.removeBackslashes=e=>e.replace(
kO,t=>t==="\\"?"":t);at.escapeLast=(e,t,n)=>{let r=e.lastIndexOf(t,n);return r===-1?e:e[r-1]==="\\"?at.escapeLast(e,t,r-1):`${e.slice(0,r)}\\${e.slice(r)}`};at.removePrefix=(e,t={})=>{let n=e;return n.
startsWith("./")&&(n=n.slice(2),t.prefix="./"),n};at.wrapOutput=(e,t={},n={})=>{let r=n.contains?"":"^",o=n.contains?"":"$",i=`${r}(?:${e})${o}`;return t.negated===!0&&(i=`(?:^(?!${i}).*$)`),i};at.basename=
(e,{windows:t}={})=>{let n=e.split(t?/[\\/]/:"/"),r=n[n.length-1];return r===""?n[n.length-2]:r}});var Gg=L((uF,Hg)=>{"use strict";var Mg=ii(),{CHAR_ASTERISK:Zc,CHAR_AT:AO,CHAR_BACKWARD_SLASH:Kr,CHAR_COMMA:EO,CHAR_DOT:Uc,CHAR_EXCLAMATION_MARK:Bc,CHAR_FORWARD_SLASH:Vg,CHAR_LEFT_CURLY_BRACE:qc,CHAR_LEFT_PARENTHESES:Qs,
CHAR_LEFT_SQUARE_BRACKET:zO,CHAR_PLUS:OO,CHAR_QUESTION_MARK:Zg,CHAR_RIGHT_CURLY_BRACE:TO,CHAR_RIGHT_PARENTHESES:Ug,CHAR_RIGHT_SQUARE_BRACKET:IO}=oi(),Bg=e=>e===Vg||e===Kr,qg=e=>{e.isPrefix!==!0&&(e.depth=
e.isGlobstar?1/0:1)},RO=(e,t)=>{let n=t||{},r=e.length-1,o=n.parts===!0||n.tokens===!0||n.scanToEnd===!0,i=[],s=[],u=[],a=e,c=-1,l=0,f=0,d=!1,p=!1,m=!1,y=!1,v=!1,z=!1,O=!1,S=!1,D=!1,k=!1,w=0,A,E,_={value:"",
depth:0,isGlob:!1},g=()=>c>=r,I=()=>a.charCodeAt(c+1),C=()=>(A=E,a.charCodeAt(++c));for(;c<r;){E=C();let Z;if(E===Kr){O=_.backslashes=!0,E=C(),E===qc&&(z=!0);continue}if(z===!0||E===qc){for(w++;g()!==
!0&&(E=C());){if(E===Kr){O=_.backslashes=!0,C();continue}if(E===qc){w++;continue}if(z!==!0&&E===Uc&&(E=C())===Uc){if(d=_.isBrace=!0,m=_.isGlob=!0,k=!0,o===!0)continue;break}if(z!==!0&&E===EO){if(d=_.isBrace=
!0,m=_.isGlob=!0,k=!0,o===!0)continue;break}if(E===TO&&(w--,w===0)){z=!1,d=_.isBrace=!0,k=!0;break}}if(o===!0)continue;break}if(E===Vg){if(i.push(c),s.push(_),_={value:"",depth:0,isGlob:!1},k===!0)continue;
if(A===Uc&&c===l+1){l+=2;continue}f=c+1;continue}if(n.noext!==!0&&(E===OO||E===AO||E===Zc||E===Zg||E===Bc)===!0&&I()===Qs){if(m=_.isGlob=!0,y=_.isExtglob=!0,k=!0,E===Bc&&c===l&&(D=!0),o===!0){let X=0;
for(;g()!==!0&&(E=C());){if(E===Kr){O=_.backslashes=!0,C();continue}if(E===Qs){X++;continue}if(E===Ug&&--X===0){k=!0;break}}continue}break}if(E===Zc){if(A===Zc&&(v=_.isGlobstar=!0),m=_.isGlob=!0,k=!0,
o===!0)continue;break}if(E===Zg){if(m=_.isGlob=!0,k=!0,o===!0)continue;break}if(E===zO){for(;g()!==!0&&(Z=C());){if(Z===Kr){O=_.backslashes=!0,C();continue}if(Z===IO){p=_.isBracket=!0,m=_.isGlob=!0,k=
!0;break}}if(o===!0)continue;break}if(n.nonegate!==!0&&E===Bc&&c===l){S=_.negated=!0,l++;continue}if(n.noparen!==!0&&E===Qs){if(m=_.isGlob=!0,o===!0){let re=1;for(;g()!==!0&&(E=C());){if(E===Kr){O=_.backslashes=
!0,C();continue}if(E===Qs){re++;continue}if(E===Ug&&--re===0){k=!0;break}}continue}break}if(m===!0){if(k=!0,o===!0)continue;break}}n.noext===!0&&(y=!1,m=!1);let F=a,x="",b="";l>0&&(x=a.slice(0,l),a=a.
slice(l),f-=l),F&&m===!0&&f>0?(F=a.slice(0,f),b=a.slice(f)):m===!0?(F="",b=a):F=a,F&&F!==""&&F!=="/"&&F!==a&&Bg(F.charCodeAt(F.length-1))&&(F=F.slice(0,-1)),n.unescape===!0&&(b&&(b=Mg.removeBackslashes(
b)),F&&O===!0&&(F=Mg.removeBackslashes(F)));let J={prefix:x,input:e,start:l,base:F,glob:b,isBrace:d,isBracket:p,isGlob:m,isExtglob:y,isGlobstar:v,negated:S,negatedExtglob:D};if(n.tokens===!0&&(J.maxDepth=
0,Bg(E)||s.push(_),J.tokens=s),n.parts===!0||n.tokens===!0){let Z;for(let ze=0;ze<i.length;ze++){let gr=Z!==void 0?Z+1:l,ko=i[ze],jn=e.slice(gr,ko);n.tokens&&(ze===0&&l!==0?(s[ze].isPrefix=!0,s[ze].value=
x):s[ze].value=jn,qg(s[ze]),J.maxDepth+=s[ze].depth),ko>=l&&(u.push(jn),Z=ko)}let re=Z!==void 0?Z+1:l,X=e.slice(re);u.push(X),n.tokens&&Z&&Z+1<e.length&&(s[s.length-1].value=X,qg(s[s.length-1]),J.maxDepth+=
s[s.length-1].depth),J.slashes=i,J.parts=u}return J};Hg.exports=RO});var Xg=L((aF,Kg)=>{"use strict";var si=oi(),_t=ii(),{MAX_LENGTH:eu,POSIX_REGEX_SOURCE:PO,REGEX_NON_SPECIAL_CHARS:CO,REGEX_SPECIAL_CHARS_BACKREF:NO,REPLACEMENTS:Wg}=si,LO=(e,t)=>{if(typeof t.expandRange==
"function")return t.expandRange(...e,t);e.sort();let n=`[${e.join("-")}]`;try{new RegExp(n)}catch{return e.map(o=>_t.escapeRegex(o)).join("..")}return n},Xr=(e,t)=>`Missing ${e}: "${t}" - use "\\\\${t}\
" to match literal characters`,Jg=e=>{let t=[],n=0,r=0,o=0,i="",s=!1;for(let u of e){if(s===!0){i+=u,s=!1;continue}if(u==="\\"){i+=u,s=!0;continue}if(u==='"'){o=o===1?0:1,i+=u;continue}if(o===0){if(u===
"[")n++;else if(u==="]"&&n>0)n--;else if(n===0){if(u==="(")r++;else if(u===")"&&r>0)r--;else if(u==="|"&&r===0){t.push(i),i="";continue}}}i+=u}return t.push(i),t},DO=e=>{let t=!1;for(let n of e){if(t===
!0){t=!1;continue}if(n==="\\"){t=!0;continue}if(/[?*+@!()[\]{}]/.test(n))return!1}return!0},Hc=e=>{let t=e.trim(),n=!0;for(;n===!0;)n=!1,/^@\([^\\()[\]{}|]+\)$/.test(t)&&(t=t.slice(2,-1),n=!0);if(DO(t))
return t.replace(/\\(.)/g,"$1")},jO=e=>{let t=e.map(Hc).filter(Boolean);for(let n=0;n<t.length;n++)for(let r=n+1;r<t.length;r++){let o=t[n],i=t[r],s=o[0];if(!(!s||o!==s.repeat(o.length)||i!==s.repeat(
i.length))&&(o===i||o.startsWith(i)||i.startsWith(o)))return!0}return!1},Vc=(e,t=!0)=>{if(e[0]!=="+"&&e[0]!=="*"||e[1]!=="(")return;let n=0,r=0,o=0,i=!1;for(let s=1;s<e.length;s++){let u=e[s];if(i===!0){
i=!1;continue}if(u==="\\"){i=!0;continue}if(u==='"'){o=o===1?0:1;continue}if(o!==1){if(u==="["){n++;continue}if(u==="]"&&n>0){n--;continue}if(!(n>0)){if(u==="("){r++;continue}if(u===")"&&(r--,r===0))return t===
!0&&s!==e.length-1?void 0:{type:e[0],body:e.slice(2,s),end:s}}}}},FO=e=>`${e.length===1?_t.escapeRegex(e[0]):`[${e.map(n=>_t.escapeRegex(n)).join("")}]`}*`,MO=e=>{let t=0,n=[];for(;t<e.length;){let r=Vc(
e.slice(t),!1);if(!r||r.type!=="*")return;let o=Jg(r.body).map(s=>s.trim());if(o.length!==1)return;let i=Hc(o[0]);if(!i||i.length!==1)return;n.push(i),t+=r.end+1}if(!(n.length<1))return n},ZO=e=>{let t=0,
n=e.trim(),r=Vc(n);for(;r;)t++,n=r.body.trim(),r=Vc(n);return t},UO=(e,t)=>{if(t.maxExtglobRecursion===!1)return{risky:!1};let n=typeof t.maxExtglobRecursion=="number"?t.maxExtglobRecursion:si.DEFAULT_MAX_EXTGLOB_RECURSION,
r=Jg(e).map(u=>u.trim());if(r.length>1&&(r.some(u=>u==="")||r.some(u=>/^[*?]+$/.test(u))||jO(r)))return{risky:!0};let o=[],i=!1,s=!0;for(let u of r){let a=MO(u);if(a){i=!0,o.push(...a);continue}let c=Hc(
u);if(c&&c.length===1){o.push(c);continue}if(s=!1,ZO(u)>n)return{risky:!0}}return i?s?{risky:!0,safeOutput:FO([...new Set(o)])}:{risky:!0}:{risky:!1}},Gc=(e,t)=>{if(typeof e!="string")throw new TypeError(
"Expected a string");e=Wg[e]||e;let n={...t},r=typeof n.maxLength=="number"?Math.min(eu,n.maxLength):eu,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);
let i={type:"bos",value:"",output:n.prepend||""},s=[i],u=n.capture?"":"?:",a=si.globChars(n.windows),c=si.extglobChars(a),{DOT_LITERAL:l,PLUS_LITERAL:f,SLASH_LITERAL:d,ONE_CHAR:p,DOTS_SLASH:m,NO_DOT:y,
NO_DOT_SLASH:v,NO_DOTS_SLASH:z,QMARK:O,QMARK_NO_DOT:S,STAR:D,START_ANCHOR:k}=a,w=R=>`(${u}(?:(?!${k}${R.dot?m:l}).)*?)`,A=n.dot?"":y,E=n.dot?O:S,_=n.bash===!0?w(n):D;n.capture&&(_=`(${_})`),typeof n.noext==
"boolean"&&(n.noextglob=n.noext);let g={input:e,index:-1,start:0,dot:n.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:s};e=_t.
removePrefix(e,g),o=e.length;let I=[],C=[],F=[],x=i,b,J=()=>g.index===o-1,Z=g.peek=(R=1)=>e[g.index+R],re=g.advance=()=>e[++g.index]||"",X=()=>e.slice(g.index+1),ze=(R="",me=0)=>{g.consumed+=R,g.index+=
me},gr=R=>{g.output+=R.output!=null?R.output:R.value,ze(R.value)},ko=()=>{let R=1;for(;Z()==="!"&&(Z(2)!=="("||Z(3)==="?");)re(),g.start++,R++;return R%2===0?!1:(g.negated=!0,g.start++,!0)},jn=R=>{g[R]++,
F.push(R)},yn=R=>{g[R]--,F.pop()},Y=R=>{if(x.type==="globstar"){let me=g.braces>0&&(R.type==="comma"||R.type==="brace"),T=R.extglob===!0||I.length&&(R.type==="pipe"||R.type==="paren");R.type!=="slash"&&
R.type!=="paren"&&!me&&!T&&(g.output=g.output.slice(0,-x.output.length),x.type="star",x.value="*",x.output=_,g.output+=x.output)}if(I.length&&R.type!=="paren"&&(I[I.length-1].inner+=R.value),(R.value||
R.output)&&gr(R),x&&x.type==="text"&&R.type==="text"){x.output=(x.output||x.value)+R.value,x.value+=R.value;return}R.prev=x,s.push(R),x=R},Ki=(R,me)=>{let T={...c[me],conditions:1,inner:""};T.prev=x,T.
parens=g.parens,T.output=g.output,T.startIndex=g.index,T.tokensIndex=s.length;let Q=(n.capture?"(":"")+T.open;jn("parens"),Y({type:R,value:me,output:g.output?"":p}),Y({type:"paren",extglob:!0,value:re(),
output:Q}),I.push(T)},Wk=R=>{let me=e.slice(R.startIndex,g.index+1),T=e.slice(R.startIndex+2,g.index),Q=UO(T,n);if((R.type==="plus"||R.type==="star")&&Q.risky){let le=Q.safeOutput?(R.output?"":p)+(n.capture?
`(${Q.safeOutput})`:Q.safeOutput):void 0,Ut=s[R.tokensIndex];Ut.type="text",Ut.value=me,Ut.output=le||_t.escapeRegex(me);for(let Fn=R.tokensIndex+1;Fn<s.length;Fn++)s[Fn].value="",s[Fn].output="",delete s[Fn].
suffix;g.output=R.output+Ut.output,g.backtrack=!0,Y({type:"paren",extglob:!0,value:b,output:""}),yn("parens");return}let fe=R.close+(n.capture?")":""),Te;if(R.type==="negate"){let le=_;if(R.inner&&R.inner.
length>1&&R.inner.includes("/")&&(le=w(n)),(le!==_||J()||/^\)+$/.test(X()))&&(fe=R.close=`)$))${le}`),R.inner.includes("*")&&(Te=X())&&/^\.[^\\/.]+$/.test(Te)){let Ut=Gc(Te,{...t,fastpaths:!1}).output;
fe=R.close=`)${Ut})${le})`}R.prev.type==="bos"&&(g.negatedExtglob=!0)}Y({type:"paren",extglob:!0,value:b,output:fe}),yn("parens")};if(n.fastpaths!==!1&&!/(^[*!]|[/()[\]{}"])/.test(e)){let R=!1,me=e.replace(
NO,(T,Q,fe,Te,le,Ut)=>Te==="\\"?(R=!0,T):Te==="?"?Q?Q+Te+(le?O.repeat(le.length):""):Ut===0?E+(le?O.repeat(le.length):""):O.repeat(fe.length):Te==="."?l.repeat(fe.length):Te==="*"?Q?Q+Te+(le?_:""):_:Q?
T:`\\${T}`);return R===!0&&(n.unescape===!0?me=me.replace(/\\/g,""):me=me.replace(/\\+/g,T=>T.length%2===0?"\\\\":T?"\\":"")),me===e&&n.contains===!0?(g.output=e,g):(g.output=_t.wrapOutput(me,g,t),g)}
for(;!J();){if(b=re(),b==="\0")continue;if(b==="\\"){let T=Z();if(T==="/"&&n.bash!==!0||T==="."||T===";")continue;if(!T){b+="\\",Y({type:"text",value:b});continue}let Q=/^\\+/.exec(X()),fe=0;if(Q&&Q[0].
length>2&&(fe=Q[0].length,g.index+=fe,fe%2!==0&&(b+="\\")),n.unescape===!0?b=re():b+=re(),g.brackets===0){Y({type:"text",value:b});continue}}if(g.brackets>0&&(b!=="]"||x.value==="["||x.value==="[^")){
if(n.posix!==!1&&b===":"){let T=x.value.slice(1);if(T.includes("[")&&(x.posix=!0,T.includes(":"))){let Q=x.value.lastIndexOf("["),fe=x.value.slice(0,Q),Te=x.value.slice(Q+2),le=PO[Te];if(le){x.value=fe+
le,g.backtrack=!0,re(),!i.output&&s.indexOf(x)===1&&(i.output=p);continue}}}(b==="["&&Z()!==":"||b==="-"&&Z()==="]")&&(b=`\\${b}`),b==="]"&&(x.value==="["||x.value==="[^")&&(b=`\\${b}`),n.posix===!0&&
b==="!"&&x.value==="["&&(b="^"),x.value+=b,gr({value:b});continue}if(g.quotes===1&&b!=='"'){b=_t.escapeRegex(b),x.value+=b,gr({value:b});continue}if(b==='"'){g.quotes=g.quotes===1?0:1,n.keepQuotes===!0&&
Y({type:"text",value:b});continue}if(b==="("){jn("parens"),Y({type:"paren",value:b});continue}if(b===")"){if(g.parens===0&&n.strictBrackets===!0)throw new SyntaxError(Xr("opening","("));let T=I[I.length-
1];if(T&&g.parens===T.parens+1){Wk(I.pop());continue}Y({type:"paren",value:b,output:g.parens?")":"\\)"}),yn("parens");continue}if(b==="["){if(n.nobracket===!0||!X().includes("]")){if(n.nobracket!==!0&&
n.strictBrackets===!0)throw new SyntaxError(Xr("closing","]"));b=`\\${b}`}else jn("brackets");Y({type:"bracket",value:b});continue}if(b==="]"){if(n.nobracket===!0||x&&x.type==="bracket"&&x.value.length===
1){Y({type:"text",value:b,output:`\\${b}`});continue}if(g.brackets===0){if(n.strictBrackets===!0)throw new SyntaxError(Xr("opening","["));Y({type:"text",value:b,output:`\\${b}`});continue}yn("brackets");
let T=x.value.slice(1);if(x.posix!==!0&&T[0]==="^"&&!T.includes("/")&&(b=`/${b}`),x.value+=b,gr({value:b}),n.literalBrackets===!1||_t.hasRegexChars(T))continue;let Q=_t.escapeRegex(x.value);if(g.output=
g.output.slice(0,-x.value.length),n.literalBrackets===!0){g.output+=Q,x.value=Q;continue}x.value=`(${u}${Q}|${x.value})`,g.output+=x.value;continue}if(b==="{"&&n.nobrace!==!0){jn("braces");let T={type:"\
brace",value:b,output:"(",outputIndex:g.output.length,tokensIndex:g.tokens.length};C.push(T),Y(T);continue}if(b==="}"){let T=C[C.length-1];if(n.nobrace===!0||!T){Y({type:"text",value:b,output:b});continue}
let Q=")";if(T.dots===!0){let fe=s.slice(),Te=[];for(let le=fe.length-1;le>=0&&(s.pop(),fe[le].type!=="brace");le--)fe[le].type!=="dots"&&Te.unshift(fe[le].value);Q=LO(Te,n),g.backtrack=!0}if(T.comma!==
!0&&T.dots!==!0){let fe=g.output.slice(0,T.outputIndex),Te=g.tokens.slice(T.tokensIndex);T.value=T.output="\\{",b=Q="\\}",g.output=fe;for(let le of Te)g.output+=le.output||le.value}Y({type:"brace",value:b,
output:Q}),yn("braces"),C.pop();continue}if(b==="|"){I.length>0&&I[I.length-1].conditions++,Y({type:"text",value:b});continue}if(b===","){let T=b,Q=C[C.length-1];Q&&F[F.length-1]==="braces"&&(Q.comma=
!0,T="|"),Y({type:"comma",value:b,output:T});continue}if(b==="/"){if(x.type==="dot"&&g.index===g.start+1){g.start=g.index+1,g.consumed="",g.output="",s.pop(),x=i;continue}Y({type:"slash",value:b,output:d});
continue}if(b==="."){if(g.braces>0&&x.type==="dot"){x.value==="."&&(x.output=l);let T=C[C.length-1];x.type="dots",x.output+=b,x.value+=b,T.dots=!0;continue}if(g.braces+g.parens===0&&x.type!=="bos"&&x.
type!=="slash"){Y({type:"text",value:b,output:l});continue}Y({type:"dot",value:b,output:l});continue}if(b==="?"){if(!(x&&x.value==="(")&&n.noextglob!==!0&&Z()==="("&&Z(2)!=="?"){Ki("qmark",b);continue}
if(x&&x.type==="paren"){let Q=Z(),fe=b;(x.value==="("&&!/[!=<:]/.test(Q)||Q==="<"&&!/<([!=]|\w+>)/.test(X()))&&(fe=`\\${b}`),Y({type:"text",value:b,output:fe});continue}if(n.dot!==!0&&(x.type==="slash"||
x.type==="bos")){Y({type:"qmark",value:b,output:S});continue}Y({type:"qmark",value:b,output:O});continue}if(b==="!"){if(n.noextglob!==!0&&Z()==="("&&(Z(2)!=="?"||!/[!=<:]/.test(Z(3)))){Ki("negate",b);
continue}if(n.nonegate!==!0&&g.index===0){ko();continue}}if(b==="+"){if(n.noextglob!==!0&&Z()==="("&&Z(2)!=="?"){Ki("plus",b);continue}if(x&&x.value==="("||n.regex===!1){Y({type:"plus",value:b,output:f});
continue}if(x&&(x.type==="bracket"||x.type==="paren"||x.type==="brace")||g.parens>0){Y({type:"plus",value:b});continue}Y({type:"plus",value:f});continue}if(b==="@"){if(n.noextglob!==!0&&Z()==="("&&Z(2)!==
"?"){Y({type:"at",extglob:!0,value:b,output:""});continue}Y({type:"text",value:b});continue}if(b!=="*"){(b==="$"||b==="^")&&(b=`\\${b}`);let T=CO.exec(X());T&&(b+=T[0],g.index+=T[0].length),Y({type:"t\
ext",value:b});continue}if(x&&(x.type==="globstar"||x.star===!0)){x.type="star",x.star=!0,x.value+=b,x.output=_,g.backtrack=!0,g.globstar=!0,ze(b);continue}let R=X();if(n.noextglob!==!0&&/^\([^?]/.test(
R)){Ki("star",b);continue}if(x.type==="star"){if(n.noglobstar===!0){ze(b);continue}let T=x.prev,Q=T.prev,fe=T.type==="slash"||T.type==="bos",Te=Q&&(Q.type==="star"||Q.type==="globstar");if(n.bash===!0&&
(!fe||R[0]&&R[0]!=="/")){Y({type:"star",value:b,output:""});continue}let le=g.braces>0&&(T.type==="comma"||T.type==="brace"),Ut=I.length&&(T.type==="pipe"||T.type==="paren");if(!fe&&T.type!=="paren"&&
!le&&!Ut){Y({type:"star",value:b,output:""});continue}for(;R.slice(0,3)==="/**";){let yr=e[g.index+4];if(yr&&yr!=="/")break;R=R.slice(3),ze("/**",3)}let Fn=J()||g.parens>0&&R===")".repeat(g.parens)&&!I.
some(yr=>yr.type==="negate");if(T.type==="bos"&&J()){x.type="globstar",x.value+=b,x.output=w(n),g.output=x.output,g.globstar=!0,ze(b);continue}if(T.type==="slash"&&T.prev.type!=="bos"&&!Te&&Fn){g.output=
g.output.slice(0,-(T.output+x.output).length),T.output=`(?:${T.output}`,x.type="globstar",x.output=w(n)+(n.strictSlashes?")":"|$)"),x.value+=b,g.globstar=!0,g.output+=T.output+x.output,ze(b);continue}
if(T.type==="slash"&&T.prev.type!=="bos"&&R[0]==="/"){let yr=R[1]!==void 0?"|$":"";g.output=g.output.slice(0,-(T.output+x.output).length),T.output=`(?:${T.output}`,x.type="globstar",x.output=`${w(n)}${d}\
|${d}${yr})`,x.value+=b,g.output+=T.output+x.output,g.globstar=!0,ze(b+re()),Y({type:"slash",value:"/",output:""});continue}if(T.type==="bos"&&R[0]==="/"){x.type="globstar",x.value+=b,x.output=`(?:^|${d}\
|${w(n)}${d})`,g.output=x.output,g.globstar=!0,ze(b+re()),Y({type:"slash",value:"/",output:""});continue}g.output=g.output.slice(0,-x.output.length),x.type="globstar",x.output=w(n),x.value+=b,g.output+=
x.output,g.globstar=!0,ze(b);continue}let me={type:"star",value:b,output:_};if(n.bash===!0){me.output=".*?",(x.type==="bos"||x.type==="slash")&&(me.output=A+me.output),Y(me);continue}if(x&&(x.type==="\
bracket"||x.type==="paren")&&n.regex===!0){me.output=b,Y(me);continue}(g.index===g.start||x.type==="slash"||x.type==="dot")&&(x.type==="dot"?(g.output+=v,x.output+=v):n.dot===!0?(g.output+=z,x.output+=
z):(g.output+=A,x.output+=A),Z()!=="*"&&(g.output+=p,x.output+=p)),Y(me)}for(;g.brackets>0;){if(n.strictBrackets===!0)throw new SyntaxError(Xr("closing","]"));g.output=_t.escapeLast(g.output,"["),yn("\
brackets")}for(;g.parens>0;){if(n.strictBrackets===!0)throw new SyntaxError(Xr("closing",")"));g.output=_t.escapeLast(g.output,"("),yn("parens")}for(;g.braces>0;){if(n.strictBrackets===!0)throw new SyntaxError(
Xr("closing","}"));g.output=_t.escapeLast(g.output,"{"),yn("braces")}if(n.strictSlashes!==!0&&(x.type==="star"||x.type==="bracket")&&Y({type:"maybe_slash",value:"",output:`${d}?`}),g.backtrack===!0){g.
output="";for(let R of g.tokens)g.output+=R.output!=null?R.output:R.value,R.suffix&&(g.output+=R.suffix)}return g};Gc.fastpaths=(e,t)=>{let n={...t},r=typeof n.maxLength=="number"?Math.min(eu,n.maxLength):
eu,o=e.length;if(o>r)throw new SyntaxError(`Input length: ${o}, exceeds maximum allowed length: ${r}`);e=Wg[e]||e;let{DOT_LITERAL:i,SLASH_LITERAL:s,ONE_CHAR:u,DOTS_SLASH:a,NO_DOT:c,NO_DOTS:l,NO_DOTS_SLASH:f,
STAR:d,START_ANCHOR:p}=si.globChars(n.windows),m=n.dot?l:c,y=n.dot?f:c,v=n.capture?"":"?:",z={negated:!1,prefix:""},O=n.bash===!0?".*?":d;n.capture&&(O=`(${O})`);let S=A=>A.noglobstar===!0?O:`(${v}(?:\
(?!${p}${A.dot?a:i}).)*?)`,D=A=>{switch(A){case"*":return`${m}${u}${O}`;case".*":return`${i}${u}${O}`;case"*.*":return`${m}${O}${i}${u}${O}`;case"*/*":return`${m}${O}${s}${u}${y}${O}`;case"**":return m+
S(n);case"**/*":return`(?:${m}${S(n)}${s})?${y}${u}${O}`;case"**/*.*":return`(?:${m}${S(n)}${s})?${y}${O}${i}${u}${O}`;case"**/.*":return`(?:${m}${S(n)}${s})?${i}${u}${O}`;default:{let E=/^(.*?)\.(\w+)$/.
exec(A);if(!E)return;let _=D(E[1]);return _?_+i+E[2]:void 0}}},k=_t.removePrefix(e,z),w=D(k);return w&&n.strictSlashes!==!0&&(w+=`${s}?`),w};Kg.exports=Gc});var ey=L((cF,Qg)=>{"use strict";var BO=Gg(),Wc=Xg(),Yg=ii(),qO=oi(),VO=e=>e&&typeof e=="object"&&!Array.isArray(e),$e=(e,t,n=!1)=>{if(Array.isArray(e)){let l=e.map(d=>$e(d,t,n));return d=>{for(let p of l){
let m=p(d);if(m)return m}return!1}}let r=VO(e)&&e.tokens&&e.input;if(e===""||typeof e!="string"&&!r)throw new TypeError("Expected pattern to be a non-empty string");let o=t||{},i=o.windows,s=r?$e.compileRe(
e,t):$e.makeRe(e,t,!1,!0),u=s.state;delete s.state;let a=()=>!1;if(o.ignore){let l={...t,ignore:null,onMatch:null,onResult:null};a=$e(o.ignore,l,n)}let c=(l,f=!1)=>{let{isMatch:d,match:p,output:m}=$e.
test(l,s,t,{glob:e,posix:i}),y={glob:e,state:u,regex:s,posix:i,input:l,output:m,match:p,isMatch:d};return typeof o.onResult=="function"&&o.onResult(y),d===!1?(y.isMatch=!1,f?y:!1):a(l)?(typeof o.onIgnore==
"function"&&o.onIgnore(y),y.isMatch=!1,f?y:!1):(typeof o.onMatch=="function"&&o.onMatch(y),f?y:!0)};return n&&(c.state=u),c};$e.test=(e,t,n,{glob:r,posix:o}={})=>{if(typeof e!="string")throw new TypeError(
"Expected input to be a string");if(e==="")return{isMatch:!1,output:""};let i=n||{},s=i.format||(o?Yg.toPosixSlashes:null),u=e===r,a=u&&s?s(e):e;return u===!1&&(a=s?s(e):e,u=a===r),(u===!1||i.capture===
!0)&&(i.matchBase===!0||i.basename===!0?u=$e.matchBase(e,t,n,o):u=t.exec(a)),{isMatch:!!u,match:u,output:a}};$e.matchBase=(e,t,n,r=n&&n.windows)=>(t instanceof RegExp?t:$e.makeRe(t,n)).test(Yg.basename(
e,{windows:r}));$e.isMatch=(e,t,n)=>$e(t,n)(e);$e.parse=(e,t)=>Array.isArray(e)?e.map(n=>$e.parse(n,t)):Wc(e,{...t,fastpaths:!1});$e.scan=(e,t)=>BO(e,t);$e.compileRe=(e,t,n=!1,r=!1)=>{if(n===!0)return e.
output;let o=t||{},i=o.contains?"":"^",s=o.contains?"":"$",u=`${i}(?:${e.output})${s}`;e&&e.negated===!0&&(u=`^(?!${u}).*$`);let a=$e.toRegex(u,t);return r===!0&&(a.state=e),a};$e.makeRe=(e,t={},n=!1,r=!1)=>{
if(!e||typeof e!="string")throw new TypeError("Expected a non-empty string");let o={negated:!1,fastpaths:!0};return t.fastpaths!==!1&&(e[0]==="."||e[0]==="*")&&(o.output=Wc.fastpaths(e,t)),o.output||(o=
Wc(e,t)),$e.compileRe(o,t,n,r)};$e.toRegex=(e,t)=>{try{let n=t||{};return new RegExp(e,n.flags||(n.nocase?"i":""))}catch(n){if(t&&t.debug===!0)throw n;return/$^/}};$e.constants=qO;Qg.exports=$e});var oy=L((lF,ry)=>{"use strict";var ty=ey(),HO=ii();function ny(e,t,n=!1){return t&&(t.windows===null||t.windows===void 0)&&(t={...t,windows:HO.isWindows()}),ty(e,t,n)}Object.assign(ny,ty);ry.exports=
ny});function Xc(e,{onLine:t,onOversized:n}){let r=[],o=0,i;function s(a){if(r.push(a),o+=a.length,o<=e)return;let c=Buffer.concat(r);i??=c.toString("latin1",0,200),r=[Buffer.from(c.subarray(-200))]}function u(){
let[a]=r,c=a&&r.length===1?a:Buffer.concat(r),l=i;r=[],o=0,i=void 0,l===void 0?t(c):n(rT(tT.exec(l)??nT.exec(c.toString("latin1"))))}return a=>{let c=0;for(let l=a.indexOf(10);l>=0;l=a.indexOf(10,c))s(
a.subarray(c,l)),u(),c=l+1;c<a.length&&s(a.subarray(c))}}function iu(e){process.stderr.writableLength<1048576&&process.stderr.write(e)}function rT(e){let t=e?.[1];return t===void 0?null:t.startsWith('\
"')?t.slice(1,-1):Number(t)}var dy,my,tT,nT,Yc=U(()=>{"use strict";dy=String.raw`"id"\s*:\s*(-?\d{1,15}|"[\w .:/-]*")\s*`,my=String.raw`"\w+"\s*:\s*"[^"\\]*"\s*`,tT=new RegExp(String.raw`^\s*\{\s*(?:${my},\s*)*${dy},`),
nT=new RegExp(String.raw`,\s*${dy}(?:,\s*${my})*\}\s*$`)});var vy=L(Qc=>{"use strict";var hy=/; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g,oT=/^[\u000b\u0020-\u007e\u0080-\u00ff]+$/,
gy=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/,iT=/\\([\u000b\u0020-\u00ff])/g,sT=/([\\"])/g,yy=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;Qc.format=uT;Qc.parse=aT;function uT(e){if(!e||typeof e!=
"object")throw new TypeError("argument obj is required");var t=e.parameters,n=e.type;if(!n||!yy.test(n))throw new TypeError("invalid type");var r=n;if(t&&typeof t=="object")for(var o,i=Object.keys(t).
sort(),s=0;s<i.length;s++){if(o=i[s],!gy.test(o))throw new TypeError("invalid parameter name");r+="; "+o+"="+lT(t[o])}return r}function aT(e){if(!e)throw new TypeError("argument string is required");var t=typeof e==
"object"?cT(e):e;if(typeof t!="string")throw new TypeError("argument string is required to be a string");var n=t.indexOf(";"),r=n!==-1?t.slice(0,n).trim():t.trim();if(!yy.test(r))throw new TypeError("\
invalid media type");var o=new fT(r.toLowerCase());if(n!==-1){var i,s,u;for(hy.lastIndex=n;s=hy.exec(t);){if(s.index!==n)throw new TypeError("invalid parameter format");n+=s[0].length,i=s[1].toLowerCase(),
u=s[2],u.charCodeAt(0)===34&&(u=u.slice(1,-1),u.indexOf("\\")!==-1&&(u=u.replace(iT,"$1"))),o.parameters[i]=u}if(n!==t.length)throw new TypeError("invalid parameter format")}return o}function cT(e){var t;
if(typeof e.getHeader=="function"?t=e.getHeader("content-type"):typeof e.headers=="object"&&(t=e.headers&&e.headers["content-type"]),typeof t!="string")throw new TypeError("content-type header is miss\
ing from object");return t}function lT(e){var t=String(e);if(gy.test(t))return t;if(t.length>0&&!oT.test(t))throw new TypeError("invalid parameter value");return'"'+t.replace(sT,"\\$1")+'"'}function fT(e){
this.parameters=Object.create(null),this.type=e}});function wy(e){if(e)try{return _y.default.parse(e).type}catch{let t=(e.split(";",1)[0]??"").trim().toLowerCase();return t===""||e.slice(t.length).includes(",")?void 0:t}}var _y,xy=U(()=>{_y=Xt(vy(),1)});function su(e){return e?e instanceof Headers?Object.fromEntries(e.entries()):Array.isArray(e)?Object.fromEntries(e):{...e}:{}}function by(e=fetch,t){return t?async(n,r)=>{let o={...t,...r,headers:r?.headers?
{...su(t.headers),...su(r.headers)}:t.headers};return e(n,o)}:e}function mT(e,t){return e.protocol===t.protocol&&e.hostname===t.hostname&&e.port===t.port?!0:e.hostname===t.hostname&&e.protocol==="http\
:"&&e.port===""&&t.protocol==="https:"&&t.port===""}function ky(e,t){let n=dT.includes(e.status)?e.headers.get("location"):null;try{return n?new URL(n,t):void 0}catch{return}}function uu(e,t,n,r,o=0){
let i=ky(r,t),s=r.status===307||r.status===308||(n?.method??"GET").toUpperCase()==="GET";if(!i||o===pT||!s)return;let u=new URL(t);if(!((i.username||i.password)&&(i.username!==u.username||i.password!==
u.password)||!mT(u,i)))return Promise.resolve(r.body?.cancel()).then(()=>e(i,{...n,redirect:"manual"})).then(c=>uu(e,i,n,c,o+1)??c)}function el(e){let t=(n,r)=>(e??fetch)(n,r);return Sy.add(t),t}function rr(e=fetch){
return Sy.has(e)?e:(t,n)=>n?.redirect==="error"||n?.redirect==="manual"?e(t,n):Promise.resolve(e(t,{...n,redirect:"manual"})).then(r=>uu(e,t,n,r)??r)}function au(e,t){if(e.type==="opaqueredirect")return"\
Redirect not followed: this runtime does not expose the redirect target";let n=e.url||t,r=ky(e,n);if(r)return r.username=r.password=r.search=r.hash="",r.protocol==="http:"&&new URL(n).protocol==="http\
s:"?(r.protocol="https:",`Redirect to plain http not followed; try ${r.href} instead`):`Redirect to ${r.href} not followed`}var pT,dT,Sy,tl=U(()=>{pT=5,dT=[301,302,303,307,308];Sy=new WeakSet});var V={};vr(V,{BIGINT_FORMAT_RANGES:()=>pu,CONSTANT_CATCH:()=>Ly,Class:()=>ol,NUMBER_FORMAT_RANGES:()=>li,aborted:()=>jt,allowsEval:()=>cl,assert:()=>_T,assertEqual:()=>hT,assertIs:()=>yT,assertNever:()=>vT,
assertNotEqual:()=>gT,assignProp:()=>wt,attachSchema:()=>fi,base64ToUint8Array:()=>Cy,base64urlToUint8Array:()=>jT,cached:()=>to,captureStackTrace:()=>lu,cleanEnum:()=>DT,cleanRegex:()=>ci,clone:()=>et,
cloneDef:()=>bT,codePointLength:()=>pi,constantCatch:()=>Dy,createTransparentProxy:()=>zT,defineLazy:()=>Ey,defineLazyInternal:()=>te,derived:()=>UT,esc:()=>ul,escapeRegex:()=>ln,explicitlyAborted:()=>pl,
extend:()=>IT,finalizeIssue:()=>Ft,floatSafeRemainder:()=>sl,getElementAtPath:()=>kT,getEnumValues:()=>Qr,getLengthableOrigin:()=>di,getParsedType:()=>ET,getSizableOrigin:()=>Py,hexToUint8Array:()=>MT,
hide:()=>hu,installLazyProp:()=>HT,isObject:()=>ir,isPlainObject:()=>Tn,issue:()=>ro,joinValues:()=>cu,jsonStringifyReplacer:()=>eo,members:()=>ml,merge:()=>PT,mergeDefs:()=>cn,normalizeParams:()=>M,nullish:()=>il,
numKeys:()=>AT,objectClone:()=>wT,omit:()=>TT,optionalKeys:()=>fl,own:()=>On,parsedType:()=>dl,partial:()=>CT,pick:()=>OT,prefixIssues:()=>fn,primitiveTypes:()=>Iy,promiseAllObject:()=>ST,propertyKeyTypes:()=>ll,
randomString:()=>$T,rawShape:()=>no,required:()=>NT,safeExtend:()=>RT,shallowClone:()=>Ty,sizeCaps:()=>mu,slugify:()=>al,stringifyPrimitive:()=>fu,toZod:()=>Ay,uint8ArrayToBase64:()=>Ny,uint8ArrayToBase64url:()=>FT,
uint8ArrayToHex:()=>ZT,unwrapMessage:()=>Yr});function hT(e){return e}function gT(e){return e}function Ay(){return e=>e}function yT(e){}function vT(e){throw new Error("Unexpected value in exhaustive c\
heck")}function _T(e){}function Qr(e){let t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,o])=>t.indexOf(+r)===-1).map(([r,o])=>o)}function cu(e,t="|"){return e.map(
n=>fu(n)).join(t)}function eo(e,t){return typeof t=="bigint"?t.toString():t}function to(e){return new rl(e)}function il(e){return e==null}function ci(e){let t=e.startsWith("^")?1:0,n=e.endsWith("$")?e.
length-1:e.length;return e.slice(t,n)}function sl(e,t){let n=e/t,r=Math.round(n),o=4*Number.EPSILON*Math.max(Math.abs(n),1);return Math.abs(n-r)<o?0:n-r}function Ey(e,t,n){let r;Object.defineProperty(
e,t,{get(){if(r!==$y)return r===void 0&&(r=$y,r=n()),r},set(o){Object.defineProperty(e,t,{value:o})},configurable:!0})}function wT(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(
e))}function wt(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function no(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function an(e){
return no(e._zod.def)??e._zod.def.shape}function zy(e,t,n){Object.defineProperty(e,t,{get(){let r=n();return wt(this,t,r),r},enumerable:!0,configurable:!0})}function Oy(e,t,n){t in e?wt(e,t,n):e[t]=n}
function or(e,t,n,r){let o=an(t);for(let i of n){let s=Object.getOwnPropertyDescriptor(o,i);s.enumerable&&(s.get?zy(e,i,()=>{let u=t._zod.def.shape[i];return r?r(u,i):u}):Oy(e,i,r?r(s.value,i):s.value))}}
function xT(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?zy(e,n,()=>t[n]):Oy(e,n,r.value))}}function cn(...e){let t={};for(let n of e){let r=Object.
getOwnPropertyDescriptors(n);Object.assign(t,r)}return Object.defineProperties({},t)}function bT(e){return cn(e._zod.def)}function kT(e,t){return t?t.reduce((n,r)=>n?.[r],e):e}function ST(e){let t=Object.
keys(e),n=t.map(r=>e[r]);return Promise.all(n).then(r=>{let o={};for(let i=0;i<t.length;i++)o[t[i]]=r[i];return o})}function $T(e=10){let t="abcdefghijklmnopqrstuvwxyz",n="";for(let r=0;r<e;r++)n+=t[Math.
floor(Math.random()*t.length)];return n}function ul(e){return JSON.stringify(e)}function al(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}function ir(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}function Tn(e){if(ir(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let n=t.prototype;return!(ir(n)===!1||Object.
prototype.hasOwnProperty.call(n,"isPrototypeOf")===!1)}function Ty(e){return Tn(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function AT(e){let t=0;for(let n in e)
Object.prototype.hasOwnProperty.call(e,n)&&t++;return t}function ln(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function et(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r.
_zod.parent=e),r}function M(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` \
params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function zT(e){let t;return new Proxy({},{get(n,r,o){return t??(t=e()),Reflect.get(t,r,o)},set(n,r,o,i){
return t??(t=e()),Reflect.set(t,r,o,i)},has(n,r){return t??(t=e()),Reflect.has(t,r)},deleteProperty(n,r){return t??(t=e()),Reflect.deleteProperty(t,r)},ownKeys(n){return t??(t=e()),Reflect.ownKeys(t)},
getOwnPropertyDescriptor(n,r){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,r)},defineProperty(n,r,o){return t??(t=e()),Reflect.defineProperty(t,r,o)}})}function fu(e){return typeof e=="bigint"?
e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function fl(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}function OT(e,t){let n=e._zod.def,r=n.checks;
if(r&&r.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let i={};return or(i,e,du(e,t)),et(e,cn(n,{shape:i,checks:[]}))}function du(e,t){let n=an(e),r=[];for(let o of Reflect.
ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&r.push(o)}return r}function TT(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>
0)throw new Error(".omit() cannot be used on object schemas containing refinements");let i=new Set(du(e,t)),s={};return or(s,e,Reflect.ownKeys(an(e)).filter(u=>!i.has(u))),et(e,cn(n,{shape:s,checks:[]}))}
function IT(e,t){if(!Tn(t))throw new Error("Invalid input to extend: expected a plain object");let n=e._zod.def.checks;if(n&&n.length>0){let o=an(e);for(let i of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(
o,i)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return et(e,cn(e._zod.def,{shape:Ry(e,t)}))}function Ry(e,t){let n={};return or(
n,e,Reflect.ownKeys(an(e))),xT(n,t),n}function RT(e,t){if(!Tn(t))throw new Error("Invalid input to safeExtend: expected a plain object");return et(e,cn(e._zod.def,{shape:Ry(e,t)}))}function PT(e,t){if(!t?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");let n={};or(n,e,Reflect.ownKeys(an(e))),or(n,t,Reflect.ownKeys(an(t)));let r=cn(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},
checks:t._zod.def.checks??[]});return et(e,r)}function CT(e,t,n,r="partial"){let i=t._zod.def.checks;if(i&&i.length>0)throw new Error(`.${r}() cannot be used on object schemas containing refinements`);
let u=n?new Set(du(t,n)):void 0,a={};return or(a,t,Reflect.ownKeys(an(t)),e&&((c,l)=>u&&!u.has(l)?c:new e({type:"optional",innerType:c}))),et(t,cn(t._zod.def,{shape:a,checks:[]}))}function NT(e,t,n){let r=n?
new Set(du(t,n)):void 0,o={};return or(o,t,Reflect.ownKeys(an(t)),(i,s)=>r&&!r.has(s)?i:new e({type:"nonoptional",innerType:i})),et(t,cn(t._zod.def,{shape:o}))}function jt(e,t=0){if(e.aborted===!0)return!0;
for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function pl(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;
return!1}function fn(e,t){return t.map(n=>{var r;return(r=n).path??(r.path=[]),n.path.unshift(e),n})}function Yr(e){return typeof e=="string"?e:e?.message}function mu(e){let t=[];for(let n of e??[]){let r=n.
_zod.def;if(!/_(length|size)$|_equals$/.test(r.check))break;let o=r.maximum??r.length??r.size;o>=0&&t.push([o,n])}return t}function fi(e,t,n){var r;for(let o=t;o<e.length;o++)(r=e[o]).schema??(r.schema=
n)}function Ft(e,t,n){var r;let o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,
s=e.message?e.message:Yr(e.inst?._zod.def?.error?.(e))??Yr(i?.(e))??Yr(t?.error?.(e))??Yr(n.customError?.(e))??Yr(n.localeError?.(e))??"Invalid input",u={};for(let a of Object.keys(e))a==="inst"||a===
"schema"||a==="continue"||a==="input"||a==="__proto__"||(u[a]=e[a]);return u.path??(u.path=[]),u.message=s,t?.reportInput&&(u.input=e.input),u}function Py(e){return e instanceof Set?"set":e instanceof
Map?"map":e instanceof File?"file":"unknown"}function pi(e){let t=e.length;if(!LT.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)===55296&&(e.charCodeAt(r+1)&64512)===56320&&(n--,
r++);return n}function di(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function dl(e){let t=typeof e;switch(t){case"number":return Number.isNaN(e)?"nan":"number";case"objec\
t":{if(e===null)return"null";if(Array.isArray(e))return"array";let n=e;if(n&&Object.getPrototypeOf(n)!==Object.prototype&&"constructor"in n&&n.constructor)return n.constructor.name}}return t}function ro(...e){
let[t,n,r]=e;return typeof t=="string"?{message:t,code:"custom",input:n,inst:r}:{...t}}function DT(e){return Object.entries(e).filter(([t,n])=>Number.isNaN(Number.parseInt(t,10))).map(t=>t[1])}function Cy(e){
let t=atob(e),n=new Uint8Array(t.length);for(let r=0;r<t.length;r++)n[r]=t.charCodeAt(r);return n}function Ny(e){let t="";for(let n=0;n<e.length;n++)t+=String.fromCharCode(e[n]);return btoa(t)}function jT(e){
let t=e.replace(/-/g,"+").replace(/_/g,"/"),n="=".repeat((4-t.length%4)%4);return Cy(t+n)}function FT(e){return Ny(e).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function MT(e){let t=e.replace(
/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let n=new Uint8Array(t.length/2);for(let r=0;r<t.length;r+=2)n[r/2]=Number.parseInt(t.slice(r,r+2),16);return n}function ZT(e){
return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}function ml(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):BT(
e,n,r.value)}}function On(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function hu(e,t,n){return On(e,t,n,!1)}function UT(e,t){for(let n in e){let r=e[n];
Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return On(this,n,r(this))},set(o){On(this,n,o)}})}return t}function BT(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==
null?n:On(this,t,n.bind(this))},set(r){On(this,t,r)}})}function qT(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}function te(e,t,n){let r=Object.getPrototypeOf(e._zod);if(t in r&&nl!==e._zod){
nl=void 0;return}nl=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,VT);let o=zn;zn=!1;try{let i=n(this);return zn?delete this[t]:Object.defineProperty(this,t,{configurable:!0,
writable:!0,value:i}),zn=zn||o,i}catch(i){throw delete this[t],zn=zn||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function HT(e,t,n,r){let o=qT(e,t);o&&Object.defineProperty(
o,t,{configurable:!0,get(){let i={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,i),i.value=n(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(
this,t,{configurable:!0,writable:!0,enumerable:r,value:i})}})}function Dy(e){let t=()=>e;return t[Ly]=!0,t}var rl,$y,lu,cl,ET,ll,Iy,li,pu,LT,ol,nl,zn,VT,Ly,ct=U(()=>{sr();rl=class{constructor(t){this.
_getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};$y=Symbol("evaluating");lu="captureStackTrace"in Error?Error.captureStackTrace:
(...e)=>{};cl=to(()=>{if(lt.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{return!1}});ET=e=>{let t=typeof e;switch(t){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"\
symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"m\
ap":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},ll=new Set(
["string","number","symbol"]),Iy=new Set(["string","number","bigint","boolean","symbol","undefined"]);li={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[
0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},pu={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(
0),BigInt("18446744073709551615")]};LT=/[\uD800-\uDBFF]/;ol=class{constructor(...t){}};zn=!1,VT={configurable:!0,get(){zn=!0}};Ly="~constantCatch"});function GT(e){let t=Fy;if(t){let n=t.stackTraceLimit;if(typeof n=="number"){try{t.stackTraceLimit=0}catch{return Fy=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function $(e,t,n,r){
let o={};function i(d){this.def=d,this.constr=f,this.traits=new Set}i.prototype=o;let s=n,u=s&&new WeakSet;function a(d,p){if(d._zod){if(d._zod.traits.has(e))return}else{hl.value=new i(p);try{Object.defineProperty(
d,"_zod",hl)}finally{hl.value=void 0}}if(d._zod.traits.add(e),t(d,p),u){let y=Object.getPrototypeOf(d),v=d._zod.constr.prototype,z=y;for(;z&&z!==v;)z=Object.getPrototypeOf(z);let O=z??y;u.has(O)||(u.add(
O),ml(O,s))}let m=f.prototype;for(let y in m)Object.prototype.hasOwnProperty.call(m,y)&&(y in d||(d[y]=m[y].bind(d)))}let c=r?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});
function f(d){let p=r?.Parent?GT(l):this;a(p,d);let m=p._zod.deferred;if(m){for(let v of m)v();p._zod.deferred=void 0}let y=globalThis.__zod_globalConfig?.postProcessor;return y&&y(p),p}return Object.
defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,{value:d=>r?.Parent&&d instanceof r.Parent?!0:d?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}function ft(e){
return e&&Object.assign(lt,e),lt}var jy,gl,hl,Fy,Mt,oo,lt,sr=U(()=>{ct();gl=Object.freeze({status:"aborted"}),hl={value:void 0,enumerable:!1},Fy="captureStackTrace"in Error?Error:null;Mt=class extends Error{constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},oo=class extends Error{constructor(t){super(`Encountered unidirectional transform during encode: ${t}`),this.name="Z\
odEncodeError"}};(jy=globalThis).__zod_globalConfig??(jy.__zod_globalConfig={});lt=globalThis.__zod_globalConfig});function WT(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,eo,2)),e.message}function JT(e){this._zod.message=e}function XT(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||
(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function _l(e,t=n=>n.message){let n={},r=[];for(let o of e.issues)o.path.length>0?XT(n,
o.path[0],()=>[]).push(t(o)):r.push(t(o));return{formErrors:r,fieldErrors:n}}function wl(e,t=n=>n.message){let n={_errors:[]},r=(o,i=[])=>{for(let s of o.issues)if(s.code==="invalid_union"&&s.errors.length)
s.errors.map(u=>r({issues:u},[...i,...s.path]));else if(s.code==="invalid_key")r({issues:s.issues},[...i,...s.path]);else if(s.code==="invalid_element")r({issues:s.issues},[...i,...s.path]);else{let u=[
...i,...s.path];if(u.length===0)n._errors.push(t(s));else{let a=n,c=0;for(;c<u.length;){let l=u[c],f=c===u.length-1;if(l==="_errors"){f&&a._errors.push(t(s)),c++;continue}Object.prototype.hasOwnProperty.
call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let d=a[l];f&&d._errors.push(t(s)),a=d,c++}}}};return r(e),n}var KT,vl,My,Zy,Uy,jF,By=U(()=>{sr();ct();
KT={get:WT,set:JT,enumerable:!0,configurable:!0},vl={value:void 0,enumerable:!1},My=new WeakSet([Object.prototype,Error.prototype]),Zy=(e,t)=>{e.name="$ZodError",vl.value=t,Object.defineProperty(e,"is\
sues",vl),vl.value=void 0,Object.defineProperty(e,"message",KT);let n=Object.getPrototypeOf(e);My.has(n)||(My.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let r=()=>this.
message;return Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},Uy=$("$ZodError",
Zy),jF=$("$ZodError",Zy,void 0,{Parent:Error})});function gu(e,t){return{callee:t?.callee??e,Err:t?.Err}}function qy(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(o=>Ft(o,n,ft()))),t=void 0,n=void 0),r},set error(o){r=o,t=void 0,
n=void 0}}}function eI(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun,i;if(o?(r[QT]=!0,i=o({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof
Promise)throw new Mt;return i.issues.length===0}var yu,vu,_u,wu,YT,QT,xl,bl,Vy,Hy,Gy,Wy,Jy,Ky,Xy,Yy,Qy=U(()=>{sr();ct();yu=e=>{let t=(n,r,o,i)=>{let s=o?{...o,async:!1}:{async:!1},u=n._zod.run({value:r,
issues:[]},s);if(u instanceof Promise)throw new Mt;if(u.issues.length){let a=new(i?.Err??e)(u.issues.map(c=>Ft(c,s,ft())));throw lu(a,i?.callee??t),a}return u.value};return t},vu=e=>{let t=async(n,r,o,i)=>{
let s=o?{...o,async:!0}:{async:!0},u=n._zod.run({value:r,issues:[]},s);if(u instanceof Promise&&(u=await u),u.issues.length){let a=new(i?.Err??e)(u.issues.map(c=>Ft(c,s,ft())));throw lu(a,i?.callee??t),
a}return u.value};return t},_u=e=>(t,n,r)=>{let o=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},o);if(i instanceof Promise)throw new Mt;return i.issues.length?qy(e,i.issues,o):{success:!0,
data:i.value}};wu=e=>async(t,n,r)=>{let o=r?{...r,async:!0}:{async:!0},i=t._zod.run({value:n,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?qy(e,i.issues,o):{success:!0,data:i.
value}},YT=Symbol.for("zod.compile.invalid"),QT=Symbol.for("zod.compile.fallback"),xl=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==YT)return!0;if(r.definite===!0&&n===void 0)return!1}
return eI(e,t,n)});bl=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},o=e._zod.run({value:t,issues:[]},r);return o instanceof Promise&&(o=await o),o.issues.length===0},Vy=
e=>{let t=yu(e),n=(r,o,i,s)=>{let u=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,o,u,gu(n,s))};return n},Hy=e=>{let t=yu(e),n=(r,o,i,s)=>t(r,o,i,gu(n,s));return n},Gy=e=>{let t=vu(e),
n=async(r,o,i,s)=>{let u=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,o,u,gu(n,s))};return n},Wy=e=>{let t=vu(e),n=async(r,o,i,s)=>await t(r,o,i,gu(n,s));return n},Jy=e=>(t,n,r)=>{
let o=r?{...r,direction:"backward"}:{direction:"backward"};return _u(e)(t,n,o)},Ky=e=>(t,n,r)=>_u(e)(t,n,r),Xy=e=>async(t,n,r)=>{let o=r?{...r,direction:"backward"}:{direction:"backward"};return wu(e)(
t,n,o)},Yy=e=>async(t,n,r)=>wu(e)(t,n,r)});function sv(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}function lv(){return new RegExp(tI,"u")}function nI(e){return new RegExp(`^${e}$`)}function kl(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.
precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function xv(e){
return new RegExp(`^${kl(e)}$`)}function bv(e){let t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let n=`${kl({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${kl(
{precision:e.precision})}`:n;return new RegExp(`^${_v}T(?:${r})$`)}var ev,tv,nv,rv,ov,iv,uv,av,Sl,cv,tI,fv,pv,dv,mv,hv,gv,yv,vv,_v,wv,kv,Sv,$l,mi,$v,Av,Ev,zv,hi=U(()=>{ev=/^[cC][0-9a-z]{6,}$/,tv=/^[0-9a-z]+$/,
nv=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,rv=/^[0-9a-vA-V]{20}$/,ov=/^[A-Za-z0-9]{27}$/,iv=/^[a-zA-Z0-9_-]{21}$/;uv=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
av=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,Sl=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
cv=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,tI="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictogra\
phic}\\p{Emoji_Component}]+$";fv=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,pv=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
dv=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,mv=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
hv=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,gv=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,yv=/^https?$/,vv=/^\+[1-9]\d{6,14}$/,_v="(?:(?:\\d\\d[2468][048]|\\d\\d\
[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";wv=nI(_v);kv=/^[\s\S]{0,}$/,
Sv=/^-?\d+n?$/,$l=/^-?\d+$/,mi=/^-?\d+(?:\.\d+)?$/,$v=/^(?:true|false)$/i,Av=/^null$/i,Ev=/^[^A-Z]*$/,zv=/^[^a-z]*$/});var Ze,Al,xu,El,zl,Ov,Tv,Iv,Rv,Pv,gi,Cv,Nv,Lv,Dv,jv,Fv,Mv,bu=U(()=>{sr();hi();ct();Ze=$("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),Al=e=>{let t=e.
value;return!il(t)&&t.length!==void 0},xu={number:"number",bigint:"bigint",object:"date"},El=$("$ZodCheckLessThan",(e,t)=>{Ze.init(e,t);let n=xu[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=
t.value:r.value<t.value)||r.issues.push({origin:xu[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),
zl=$("$ZodCheckGreaterThan",(e,t)=>{Ze.init(e,t);let n=xu[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:xu[typeof r.value]??n,code:"too_small",
minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Ov=$("$ZodCheckMultipleOf",(e,t)=>{Ze.init(e,t),e._zod.check=n=>{if(typeof n.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):sl(n.value,t.value)===0)||n.issues.
push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),Tv=$("$ZodCheckNumberFormat",(e,t)=>{Ze.init(e,t),t.format=t.format||"float64";let n=t.format?.
includes("int"),r=n?"int":"number",[o,i]=li[t.format];e._zod.check=s=>{let u=s.value;if(n){if(!Number.isInteger(u)){s.issues.push({expected:r,format:t.format,code:"invalid_type",continue:!1,input:u,inst:e});
return}if(!Number.isSafeInteger(u)){u>0?s.issues.push({input:u,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.
abort}):s.issues.push({input:u,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}u<o&&s.issues.
push({origin:"number",input:u,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),u>i&&s.issues.push({origin:"number",input:u,code:"too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}}),
Iv=$("$ZodCheckMaxLength",(e,t)=>{var n;Ze.init(e,t),(n=e._zod.def).when??(n.when=Al),e._zod.check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>t.maximum?pi(o):i)<=t.maximum)return;let u=di(
o);r.issues.push({origin:u,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),Rv=$("$ZodCheckMinLength",(e,t)=>{var n;Ze.init(e,t),(n=e._zod.def).when??(n.when=Al),e._zod.
check=r=>{let o=r.value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?pi(o):i)>=t.minimum)return;let u=di(o);r.issues.push({origin:u,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,
inst:e,continue:!t.abort})}}),Pv=$("$ZodCheckLengthEquals",(e,t)=>{var n;Ze.init(e,t),(n=e._zod.def).when??(n.when=Al),e._zod.check=r=>{let o=r.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.
length*2?pi(o):i;if(s===t.length)return;let u=di(o),a=s>t.length;r.issues.push({origin:u,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,
inst:e,continue:!t.abort})}}),gi=$("$ZodCheckStringFormat",(e,t)=>{var n,r;Ze.init(e,t),t.pattern?(n=e._zod).check??(n.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"\
string",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),Cv=$("$ZodCheckRegex",(e,t)=>{
gi.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),Nv=$("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Ev),gi.init(e,t)}),Lv=$("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=zv),gi.init(e,t)}),Dv=$("$ZodCheckIncludes",(e,t)=>{Ze.init(
e,t);let n=ln(t.includes),r=new RegExp(typeof t.position=="number"?`^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),jv=$("$ZodCheckStartsWith",(e,t)=>{Ze.init(e,t);let n=new RegExp(`^${ln(t.prefix)}.*`);t.pattern??(t.pattern=
n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),Fv=$("$ZodCheckE\
ndsWith",(e,t)=>{Ze.init(e,t);let n=new RegExp(`.*${ln(t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"\
ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.abort})}}),Mv=$("$ZodCheckOverwrite",(e,t)=>{Ze.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}})});var ku,Ol=U(()=>{ku=class{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){
t(this,{execution:"sync"}),t(this,{execution:"async"});return}let r=t.split(`
`).filter(s=>s),o=Math.min(...r.map(s=>s.length-s.trimStart().length)),i=r.map(s=>s.slice(o)).map(s=>" ".repeat(this.indent*2)+s);for(let s of i)this.content.push(s)}compile(){let t=Function,n=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}}});var Uv,Tl=U(()=>{Uv={major:4,minor:6,patch:7}});async function rI(e,t){let n={async:!0};return Qv(await e._zod.run({value:t,issues:[]},n),n)}function Rl(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof
Promise))return Qv(r,n)}catch{}return rI(e,t)},vendor:"zod",version:1}}function o_(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function oI(e,t){
return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?o_(e)||$u:iI(e,t)}function iI(e,t){if(!t.normalize&&t.protocol?.source===yv.source&&!/^https?:\/\//i.test(e))return r_;try{if(typeof URL<
"u"){let n=URL;if(typeof n.parse=="function")return n.parse(e)??$u}return new URL(e)}catch{return $u}}function Bv(e){return e.replace(sI,"")}function uI(e,t){return t.lastIndex=0,t.test(e.hostname)}function aI(e,t){
return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}function v_(e){return cI.test(e)?o_(`http://[${e}]`):!1}function lI(e){let t=e.split("/");if(t.length!==2)return!1;
let[n,r]=t;if(!r)return!1;let o=Number(r);return`${o}`!==r||o<0||o>128?!1:v_(n)}function b_(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}function fI(e){
if(!zu.test(e))return!1;let t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return b_(n)}function pI(e,t=null){try{let n=e.split(".");if(n.length!==3)return!1;let[r]=n;
if(!r)return!1;let o=JSON.parse(atob(r));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}function dI(e,t){let n=mu(e._zod.def.checks);if(!n.length)return;let r=Math.
min(...n.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{let u=t(i.value);if(u>r&&!s?.skipChecks&&s?.direction!=="backward"){for(let[a,c]of mu(e._zod.def.checks))if(u>a&&c._zod.def.when(i)){let l=i.
issues.length;return c._zod.check(i),i.issues[l].continue=!1,fi(i.issues,l,e),i}}return o(i,s)}}function qv(e,t,n){e.issues.length&&t.issues.push(...fn(n,e.issues)),t.value[n]=e.value}function Au(e,t,n,r,o,i){
let s=n in r,u=i==="optional";if(!(!s&&u&&o==="optional")){if(e.issues.length){if(o!==void 0&&u&&!s)return;t.issues.push(...fn(n,e.issues))}if(!s&&o===void 0){e.issues.length||t.issues.push({code:"inv\
alid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(s||o==="defaulted"&&!u)&&(t.value[n]=void 0):t.value[n]=e.value}}function L_(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(
e.shape),r=n.length?n:hI,o=r.length?[...t,...r]:t;for(let s of o)if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(s)}": expected a Zod schema`);let i=fl(
e.shape);return{...e,allKeys:o,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function D_(e,t,n,r,o,i,s){let u=[],a=o.keySet,c=o.catchall._zod,l=c.def.type,f=c.optin,d=c.optout,
p=0;for(let m in t){if(s&&n.issues.length!==p){if(jt(n,p))break;p=n.issues.length}if(a.has(m))continue;if(m==="__proto__"){l==="never"&&u.push(m);continue}if(l==="never"){u.push(m);continue}let y=c.run(
{value:t[m],issues:[]},r);y instanceof Promise?e.push(y.then(v=>Au(v,n,m,t,f,d))):Au(y,n,m,t,f,d)}return u.length&&n.issues.push({code:"unrecognized_keys",keys:u,input:t,inst:i,continue:!0}),e.length?
Promise.all(e).then(()=>n):n}function Vv(e,t,n,r){for(let i of e)if(i.issues.length===0)return t.value=i.value,t;let o=e.filter(i=>!jt(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push(
{code:"invalid_union",input:t.value,inst:n,errors:e.map(i=>i.issues.map(s=>Ft(s,r,ft())))}),t)}function yI(e){let t=new Map;for(let n of e.options){let r=n._zod.propValues?.[e.discriminator];if(!r||r.
size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(n)}"`);for(let o of r)if(t.has(o)){if(o!==void 0)throw new Error(`Duplicate discriminator value "${String(o)}\
"`);t.set(o,null)}else t.set(o,n)}return t}function Il(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Tn(e)&&Tn(t)){let n=Object.keys(
t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(let i of r){if(i==="__proto__")continue;let s=Il(e[i],t[i]);if(!s.
valid)return{valid:!1,mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];
for(let r=0;r<e.length;r++){let o=e[r],i=t[r],s=Il(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[r,...s.mergeErrorPath]};n.push(s.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function Hv(e,t,n){
let r=new Map,o,i=new Map,s=(c,l)=>{let f;if(c.code==="unrecognized_keys"&&!c.path?.length)o??(o=c),f=c.keys;else if(c.code==="invalid_key"&&c.origin==="record"&&c.path?.length===1){let d=String(c.path[0]);
i.has(d)||i.set(d,c),f=[d]}else return!1;for(let d of f)r.has(d)||r.set(d,{}),r.get(d)[l]=!0;return!0};for(let c of t.issues)s(c,"l")||e.issues.push(c);for(let c of n.issues)s(c,"r")||e.issues.push(c);
let u=[...r].filter(([,c])=>c.l&&c.r).map(([c])=>c);if(u.length){let c=o?u.filter(l=>o.keys.includes(l)):[];c.length&&e.issues.push({...o,keys:c});for(let l of u)!c.includes(l)&&i.has(l)&&e.issues.push(
i.get(l))}let a=Il(t.value,n.value);if(!a.valid){if(jt(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=a.data,e}function Gv(e,t){
return e.value=t.issues.length?void 0:t.value,e}function Wv(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}function Jv(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"inv\
alid_type",expected:"nonoptional",input:e.value,inst:t}),e}function Kv(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>Ft(o,r,ft()))},input:e.value}),
e):(e.value=t.value,t.memo&&(e.memo=!0),e)}function Su(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}function Xv(e){return e.
memo||(e.value=Object.freeze(e.value)),e}function Yv(e,t,n,r){if(!e){let o={code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(o.params=r._zod.def.
params),t.issues.push(ro(o))}}var ue,Qv,Eu,pe,e_,t_,n_,r_,$u,sI,i_,s_,u_,a_,c_,l_,f_,p_,d_,m_,h_,g_,y_,cI,__,w_,x_,Pl,k_,zu,S_,$_,A_,Cl,E_,z_,O_,T_,I_,R_,P_,C_,mI,N_,hI,gI,j_,Nl,F_,M_,Z_,U_,B_,q_,Ll,V_,
H_,G_,W_,J_,K_,Dl,X_,Y_,Q_,jl=U(()=>{bu();sr();Ol();hi();ct();Tl();ct();ue=$("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=Uv;let r=e._zod.def.checks,o=e._zod.
traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(let i of o)for(let s of i._zod.onattach)s(e);if(o.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.
parse});else{let i=(u,a,c)=>{if(u.memo)return u;let l=jt(u),f;for(let d of a){if(d._zod.def.when){if(pl(u)||!d._zod.def.when(u))continue}else if(l)continue;let p=u.issues.length,m=d._zod.check(u);if(m instanceof
Promise&&c?.async===!1)throw new Mt;if(f||m instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await m,u.issues.length!==p&&(fi(u.issues,p,e),l||(l=jt(u,p)))});else{if(u.issues.length===p)continue;
fi(u.issues,p,e),l||(l=jt(u,p))}}return f?f.then(()=>u):u},s=(u,a,c)=>{if(jt(u))return u.aborted=!0,u;let l=i(a,o,c);if(l instanceof Promise){if(c.async===!1)throw new Mt;return l.then(f=>e._zod.parse(
f,c))}return e._zod.parse(l,c)};e._zod.run=(u,a)=>{if(a.skipChecks)return e._zod.parse(u,a);if(a.direction==="backward"){let l=e._zod.parse({value:u.value,issues:[]},{...a,skipChecks:!0});return l instanceof
Promise?l.then(f=>s(f,u,a)):s(l,u,a)}let c=e._zod.parse(u,a);if(c instanceof Promise){if(a.async===!1)throw new Mt;return c.then(l=>i(l,o,a))}return i(c,o,a)}}},{get"~standard"(){return hu(this,"~stan\
dard",Rl(this))},set"~standard"(e){On(this,"~standard",e)}}),Qv=(e,t)=>e.issues.length?{issues:e.issues.map(n=>Ft(n,t,ft()))}:{value:e.value};Eu=$("$ZodString",(e,t)=>{ue.init(e,t),e._zod.pattern=t.pattern??
kv,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),pe=$("$ZodStrin\
gFormat",(e,t)=>{gi.init(e,t),Eu.init(e,t)}),e_=$("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=av),pe.init(e,t)}),t_=$("$ZodUUID",(e,t)=>{if(t.version){let r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=Sl(r))}else t.pattern??(t.pattern=Sl());pe.init(e,t)}),n_=$("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=cv),pe.
init(e,t)}),r_=1,$u=2;sI=/[\t\n\r]/g;i_=$("$ZodURL",(e,t)=>{pe.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),o=oI(r,t);if(o===r_){n.issues.push({code:"invalid_format",format:"url",note:"Invalid \
URL format",input:n.value,inst:e,continue:!t.abort});return}if(o===$u){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(o===!0){n.value=Bv(r);return}
t.hostname&&!uI(o,t.hostname)&&n.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!aI(o,t.protocol)&&
n.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?o.href:Bv(r);return}catch{n.issues.push(
{code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort})}}}),s_=$("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=lv()),pe.init(e,t)}),u_=$("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.
isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?iv:sv(t.length)),pe.init(e,t)}),a_=$("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=
ev),pe.init(e,t)}),c_=$("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=tv),pe.init(e,t)}),l_=$("$ZodULID",(e,t)=>{t.pattern??(t.pattern=nv),pe.init(e,t)}),f_=$("$ZodXID",(e,t)=>{t.pattern??(t.pattern=rv),pe.
init(e,t)}),p_=$("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=ov),pe.init(e,t)}),d_=$("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=bv(t)),pe.init(e,t)}),m_=$("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=
wv),pe.init(e,t)}),h_=$("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=xv(t)),pe.init(e,t)}),g_=$("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=uv),pe.init(e,t)}),y_=$("$ZodIPv4",(e,t)=>{t.pattern??(t.
pattern=fv),pe.init(e,t)}),cI=/^[0-9a-fA-F:.]+$/;__=$("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=pv),pe.init(e,t),e._zod.check=n=>{v_(n.value)||n.issues.push({code:"invalid_format",format:"ipv6",input:n.
value,inst:e,continue:!t.abort})}}),w_=$("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=dv),pe.init(e,t)});x_=$("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=mv),pe.init(e,t),e._zod.check=n=>{lI(n.value)||n.
issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});Pl=/^[0-9a-zA-Z+/]*={0,2}$/,k_=$("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=Pl),pe.init(e,t),e._zod.check=
n=>{b_(n.value)||n.issues.push({code:"invalid_format",format:"base64",input:n.value,inst:e,continue:!t.abort})}}),zu=/^[A-Za-z0-9_-]*$/;S_=$("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=zu),pe.init(e,
t),e._zod.check=n=>{fI(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),$_=$("$ZodE164",(e,t)=>{t.pattern??(t.pattern=vv),pe.init(e,t)});A_=
$("$ZodJWT",(e,t)=>{pe.init(e,t),e._zod.check=n=>{pI(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}}),Cl=$("$ZodNumber",(e,t)=>{ue.init(e,t),
e._zod.pattern=mi,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let o=n.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))return n;let i=typeof o=="number"?Number.
isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),n}}),E_=$("$ZodNumberFormat",(e,t)=>{Tv.init(
e,t),Cl.init(e,t)}),z_=$("$ZodBoolean",(e,t)=>{ue.init(e,t),e._zod.pattern=$v,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let o=n.value;return typeof o=="boolean"||n.issues.push({expected:"\
boolean",code:"invalid_type",input:o,inst:e}),n}}),O_=$("$ZodBigInt",(e,t)=>{ue.init(e,t),e._zod.pattern=Sv,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}return typeof n.value=="\
bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}}),T_=$("$ZodNull",(e,t)=>{ue.init(e,t),e._zod.pattern=Av,e._zod.values=new Set([null]),e._zod.parse=(n,r)=>{let o=n.
value;return o===null||n.issues.push({expected:"null",code:"invalid_type",input:o,inst:e}),n}}),I_=$("$ZodAny",(e,t)=>{ue.init(e,t),e._zod.parse=n=>n}),R_=$("$ZodUnknown",(e,t)=>{ue.init(e,t),e._zod.parse=
n=>n}),P_=$("$ZodNever",(e,t)=>{ue.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)}),C_=$("$ZodDate",(e,t)=>{ue.init(e,t),e._zod.parse=(n,r)=>{
if(t.coerce)try{n.value=new Date(n.value)}catch{}let o=n.value,i=o instanceof Date;return i&&!Number.isNaN(o.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:o,...i?{received:"Inva\
lid Date"}:{},inst:e}),n}});mI=e=>Array.isArray(e)?e.length:-1;N_=$("$ZodArray",(e,t)=>{ue.init(e,t);let n=lt.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Array.isArray(i))return r.issues.
push({expected:"array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),o):Array(i.length);let s=[],u=o?.abortEarly;for(let a=0;a<i.length;a++){let c=i[a],l=t.element._zod.
run({value:c,issues:[]},o);if(l instanceof Promise)s.push(l.then(f=>qv(f,r,a)));else if(qv(l,r,a),u&&l.issues.length!==0&&jt(l))break}return s.length?Promise.all(s).then(()=>r):r},dI(e,mI)});hI=[];gI=
$("$ZodObject",(e,t)=>{ue.init(e,t);let n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.raw:t.shape??{};if(r){let c=()=>{let l={...r};return Object.defineProperty(t,"shape",{value:l}),c.raw=
l,l};c.raw=r,Object.defineProperty(t,"shape",{get:c})}let o=to(()=>L_(t));te(e,"propValues",c=>{let l=c.def.shape,f={};for(let d in l){let p=l[d]._zod;if(p.values){Object.prototype.hasOwnProperty.call(
f,d)||wt(f,d,new Set);for(let m of p.values)f[d].add(m);p.optin!==void 0&&f[d].add(void 0)}}return f});let i=ir,s=t.catchall,u,a=lt.memoizer;a?.attach(e),e._zod.parse=(c,l)=>{u??(u=o.value);let f=c.value;
if(!i(f))return c.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),c;c.value=a?a.alloc(e,c,{},l):{};let d=[],p=u.shape,m=l?.abortEarly,y=c.issues.length;for(let v of u.allKeys){if(m&&
c.issues.length!==y){if(jt(c,y))break;y=c.issues.length}if(v==="__proto__")continue;let z=p[v],O=z._zod.optin,S=z._zod.optout,D=z._zod.run({value:f[v],issues:[]},l);D instanceof Promise?d.push(D.then(
k=>Au(k,c,v,f,O,S))):Au(D,c,v,f,O,S)}return s?D_(d,f,c,l,o.value,e,m===!0):d.length?Promise.all(d).then(()=>c):c}}),j_=$("$ZodObjectJIT",(e,t)=>{gI.init(e,t);let n=e._zod.parse,r=to(()=>L_(t)),o=lt.memoizer,
i=p=>{let m=r.value,y=m.symbolKeys,v=new ku(["payload","ctx"],{shape:p,inst:e,memo:o,syms:y}),z=k=>`shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`,O=(k,w)=>`
          let ${k}_ab = false;
          for (let i = 0; i < ${k}.issues.length; i++) {
            const iss = ${k}.issues[i];
            iss.path = iss.path ? [${w}, ...iss.path] : [${w}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${k}_ab = true;
          }
          if (${k}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;v.write("const input = payload.value;");let S=Object.create(null),D=0;for(let k of m.allKeys)S[k]=`key_${D++}`;v.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let k of m.allKeys){if(k==="__proto__")continue;let w=S[k],A=typeof k=="symbol"?`syms[${y.indexOf(k)}]`:ul(k),E=`${A} in input`,_=p[k],g=_?._zod?.optin,I=g!==void 0,C=_?._zod?.optout===
"optional";if(v.write(`const ${w} = ${z(A)};`),I&&C){let F=g==="optional"?`${w}_present`:`${w}.value !== undefined || ${w}_present`;v.write(`
        const ${w}_present = ${E};
        if (!${w}.issues.length || ${w}_present) {
          if (${w}.issues.length) {${O(w,A)}
          }

          if (${F}) {
            newResult[${A}] = ${w}.value;
          }
        }

      `)}else I?(v.write(`
        if (${w}.issues.length) {${O(w,A)}
        }
      `),g==="defaulted"?v.write(`newResult[${A}] = ${w}.value;`):v.write(`
        if (${w}.value !== undefined || ${E}) {
          newResult[${A}] = ${w}.value;
        }
      `)):v.write(`
        const ${w}_present = ${E};
        if (${w}.issues.length) {${O(w,A)}
        }
        if (!${w}_present && !${w}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${A}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${w}_present) {
          newResult[${A}] = ${w}.value;
        }

      `)}return v.write("payload.value = newResult;"),v.write("return payload;"),v.compile()},s,u=ir,a=!lt.jitless,l=a&&cl.value,f=t.catchall,d;e._zod.parse=(p,m)=>{d??(d=r.value);let y=p.value;return u(
y)?a&&l&&m?.async===!1&&m.jitless!==!0?(s||(s=i(t.shape)),p=s(p,m),f?D_([],y,p,m,d,e,m?.abortEarly===!0):p):n(p,m):(p.issues.push({expected:"object",code:"invalid_type",input:y,inst:e}),p)}});Nl=$("$Z\
odUnion",(e,t)=>{ue.init(e,t),te(e,"optin",r=>r.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":r.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),te(e,"optout",r=>r.def.options.
some(o=>o._zod.optout==="optional")?"optional":void 0),te(e,"values",r=>{if(r.def.options.every(o=>o._zod.values))return new Set(r.def.options.flatMap(o=>Array.from(o._zod.values)))}),te(e,"pattern",r=>{
if(r.def.options.every(o=>o._zod.pattern)){let o=r.def.options.map(i=>i._zod.pattern);return new RegExp(`^(${o.map(i=>ci(i.source)).join("|")})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;
e._zod.parse=(r,o)=>{if(n)return n(r,o);let i=!1,s=[];for(let u of t.options){let a=u._zod.run({value:r.value,issues:[]},o);if(a instanceof Promise)s.push(a),i=!0;else{if(a.issues.length===0)return a;
s.push(a)}}return i?Promise.all(s).then(u=>Vv(u,r,e,o)):Vv(s,r,e,o)}});F_=$("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,Nl.init(e,t);let n=e._zod.parse;te(e,"propValues",o=>{let i={},s=0;for(let u of o.
def.options){let a=u._zod.propValues;if(!a||Object.keys(a).length===0)throw new Error(`Invalid discriminated union option at index "${o.def.options.indexOf(u)}"`);a[o.def.discriminator]?.has(void 0)&&
s++;for(let[c,l]of Object.entries(a)){Object.prototype.hasOwnProperty.call(i,c)||wt(i,c,new Set);for(let f of l)i[c].add(f)}}return!o.def.unionFallback&&s>1&&i[o.def.discriminator]?.delete(void 0),i}),
t.options.forEach((o,i)=>{let s=no(o._zod.def);if(s&&!Object.prototype.hasOwnProperty.call(s,t.discriminator))throw new Error(`Invalid discriminated union option at index "${i}"`)});let r=to(()=>yI(t));
e._zod.parse=(o,i)=>{let s=o.value;if(!ir(s))return o.issues.push({code:"invalid_type",expected:"object",input:s,inst:e}),o;let u=s?.[t.discriminator],a=r.value.get(u);return a&&(u!==void 0||i.direction!==
"backward")?a._zod.run(o,i):t.unionFallback||i.direction==="backward"?n(o,i):(o.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:t.discriminator,options:Array.
from(r.value.keys()).filter(c=>r.value.get(c)!==null),input:s,path:[t.discriminator],inst:e}),o)}}),M_=$("$ZodIntersection",(e,t)=>{ue.init(e,t),e._zod.parse=(n,r)=>{let o=n.value,i=t.left._zod.run({value:o,
issues:[]},r),s=t.right._zod.run({value:o,issues:[]},r);return i instanceof Promise||s instanceof Promise?Promise.all([i,s]).then(([a,c])=>Hv(n,a,c)):Hv(n,i,s)}});Z_=$("$ZodRecord",(e,t)=>{ue.init(e,t);
let n=lt.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{let i=r.value;if(!Tn(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;let s=[],u=t.keyType._zod.values;if(u&&!t.partial){
r.value=n?n.alloc(e,r,{},o):{};let a=new Set;for(let l of u)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():l),l==="__proto__")continue;let f=t.
keyType._zod.run({value:l,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){r.issues.push({code:"invalid_key",origin:"re\
cord",issues:f.issues.map(m=>Ft(m,o,ft())),input:l,path:[l],inst:e});continue}let d=f.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[l],issues:[]},o);p instanceof Promise?s.push(
p.then(m=>{m.issues.length&&r.issues.push(...fn(l,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...fn(l,p.issues)),r.value[d]=p.value)}let c;for(let l in i)if(!a.has(l))if(t.mode===
"loose"){if(l==="__proto__")continue;r.value[l]=i[l]}else c=c??[],c.push(l);c&&c.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:c,continue:!0})}else{r.value=n?n.alloc(e,r,{},o):
{};let a;for(let c of Reflect.ownKeys(i)){if(c==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,c))continue;let l=t.keyType._zod.run({value:c,issues:[]},o);if(l instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");if(typeof c=="string"&&mi.test(c)&&l.issues.length){let m=t.keyType._zod.run({value:Number(c),issues:[]},o);if(m instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?r.value[c]=i[c]:u?(a=a??[],a.push(c)):r.issues.push({code:"invalid_key",origin:"\
record",issues:l.issues.map(m=>Ft(m,o,ft())),input:c,path:[c],inst:e});continue}let d=l.value;if(d==="__proto__")continue;let p=t.valueType._zod.run({value:i[c],issues:[]},o);p instanceof Promise?s.push(
p.then(m=>{m.issues.length&&r.issues.push(...fn(c,m.issues)),r.value[d]=m.value})):(p.issues.length&&r.issues.push(...fn(c,p.issues)),r.value[d]=p.value)}a&&a.length>0&&r.issues.push({code:"unrecogniz\
ed_keys",input:i,inst:e,keys:a,continue:!0})}return s.length?Promise.all(s).then(()=>r):r}}),U_=$("$ZodEnum",(e,t)=>{ue.init(e,t);let n=Qr(t.entries),r=new Set(n);e._zod.values=r,te(e,"pattern",o=>{let i=Qr(
o.def.entries).filter(s=>ll.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>ln(s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,i)=>{let s=o.value;return r.has(s)||o.issues.push({
code:"invalid_value",values:n,input:s,inst:e}),o}}),B_=$("$ZodLiteral",(e,t)=>{ue.init(e,t);let n=new Set(t.values);e._zod.values=n,te(e,"pattern",r=>{let o=r.def.values;return new RegExp(o.length?`^(${o.
map(i=>typeof i=="string"?ln(i):i?ln(i.toString()):String(i)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{let i=r.value;return n.has(i)||r.issues.push({code:"invalid_value",values:t.values,input:i,
inst:e}),r}}),q_=$("$ZodTransform",(e,t)=>{ue.init(e,t),e._zod.optin="optional",lt.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new oo(e.constructor.name);let o=t.transform(
n.value,n);if(r.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(n.value=s,n));if(o instanceof Promise)throw new Mt;return n.value=o,n}});Ll=$("$ZodOptional",(e,t)=>{ue.init(e,t),te(e,
"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",te(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),te(e,"\
pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${ci(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;let o=t.
innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>Gv(n,i)):Gv(n,o)}return t.innerType._zod.run(n,r)}}),V_=$("$ZodExactOptional",(e,t)=>{Ll.init(e,t),te(e,"values",n=>n.
def.innerType._zod.values),te(e,"pattern",n=>n.def.innerType._zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),H_=$("$ZodNullable",(e,t)=>{ue.init(e,t),te(e,"optin",n=>n.def.innerType._zod.
optin),te(e,"optout",n=>n.def.innerType._zod.optout),te(e,"pattern",n=>{let r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${ci(r.source)}|null)$`):void 0}),te(e,"values",n=>n.def.innerType._zod.
values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),G_=$("$ZodDefault",(e,t)=>{ue.init(e,t),e._zod.optin="defaulted",te(e,"va\
lues",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;let o=t.innerType._zod.run(n,
r);return o instanceof Promise?o.then(i=>Wv(i,t)):Wv(o,t)}});W_=$("$ZodPrefault",(e,t)=>{ue.init(e,t),e._zod.optin="defaulted",te(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>(r.direction===
"backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),J_=$("$ZodNonOptional",(e,t)=>{ue.init(e,t),te(e,"values",n=>{let r=n.def.innerType._zod.values;return r?new Set([...r].
filter(o=>o!==void 0)):void 0}),e._zod.parse=(n,r)=>{let o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>Jv(i,e)):Jv(o,e)}});K_=$("$ZodCatch",(e,t)=>{ue.init(e,t),te(e,"optin",n=>n.def.
innerType._zod.optin==="defaulted"?"defaulted":"optional"),te(e,"optout",n=>n.def.innerType._zod.optout),te(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")
return t.innerType._zod.run(n,r);let o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>Kv(n,i,t,r)):Kv(n,o,t,r)}}),Dl=$("$ZodPipe",(e,t)=>{ue.init(e,t),te(e,"va\
lues",n=>n.def.in._zod.values),te(e,"optin",n=>n.def.in._zod.optin),te(e,"optout",n=>n.def.out._zod.optout),te(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction==="backwa\
rd"){let i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>Su(s,t.in,r)):Su(i,t.in,r)}let o=t.in._zod.run(n,r);return o instanceof Promise?o.then(i=>Su(i,t.out,r)):Su(o,t.out,r)}});X_=$("$Zo\
dPreprocess",(e,t)=>{Dl.init(e,t)}),Y_=$("$ZodReadonly",(e,t)=>{ue.init(e,t),te(e,"propValues",n=>n.def.innerType._zod.propValues),te(e,"values",n=>n.def.innerType._zod.values),te(e,"optin",n=>n.def.innerType?.
_zod?.optin),te(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);let o=t.innerType._zod.run(n,r);return o instanceof Promise?
o.then(Xv):Xv(o)}});Q_=$("$ZodCustom",(e,t)=>{Ze.init(e,t),ue.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{let r=n.value,o=t.fn(r);if(o instanceof Promise)return o.then(i=>Yv(i,n,r,e));Yv(o,n,r,e)}})});function tw(e){return e!==null&&typeof e=="object"}function Fl(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}function Ru(e,t,n){let r=nw.get(e);if(r!==void 0)return r?vi:yi;if(t.has(e))
return vi;t.add(e);let o=yi,i=l=>{if(o!==vi&&l?._zod){let f=Ru(l,t,n);f>o&&(o=f)}},s=(l,f)=>{let d=yi;for(let p of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,p);if(f&&!m.enumerable)continue;
let y=m.get?Iu:m.value?._zod?Ru(m.value,t,n):yi;y>d&&(d=y)}return d},u=l=>{l>o&&(o=l)},a=e._zod.def,c=a.type;switch(c){case"object":{let l=no(a);u(l?s(l,!0):Iu),i(a.catchall);break}case"array":i(a.element);
break;case"tuple":for(let l of a.items)i(l);i(a.rest);break;case"record":case"map":i(a.keyType),i(a.valueType);break;case"set":i(a.valueType);break;case"union":for(let l of a.options)i(l);break;case"i\
ntersection":i(a.left),i(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":i(a.innerType);break;case"pi\
pe":i(a.in),i(a.out);break;case"function":i(a.input),i(a.output);break;case"lazy":{let l=a._cachedInner??(n?e._zod.innerType:void 0);u(l?Ru(l,t,!1):Iu);break}case"template_literal":case"string":case"n\
umber":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transfo\
rm":case"custom":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let d=f.value;if(!(!d||typeof d!="object")){if(d._zod)i(d);else if(Array.isArray(d))for(let p of d)
i(p)}}}return t.delete(e),vI(e,o)}function vI(e,t){return t!==Iu&&nw.set(e,t===vi),t}function _I(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}function Ul(){return wI}function xI(e,t){
let n=e[Zl]?.backEdges;return n!==void 0&&tw(t)&&n.has(t)}var Ml,Zl,ew,nw,yi,Iu,vi,Ou,Tu,wI,rw=U(()=>{ct();Ml=class extends Error{constructor(){super("Cannot parse a reference cycle that closes throug\
h a transform"),this.name="ZodCyclicError"}},Zl="~memo",ew=[];nw=new WeakMap,yi=0,Iu=1,vi=2;Tu=[],wI={alloc(e,t,n){let r=Ou;if(!r)return n;Ou=void 0;let o={value:n,issues:null};return r.set(t.value,o),
Tu.push(o),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let n=e._zod.parse,r=(o,i)=>{if(i.direction!=="backward"&&xI(i,o.value))throw new Ml;return n(o,i)};e._zod.parse=
r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let s=e._zod.parse,u=(a,c)=>{if(n===void 0){let z=Ru(e,new Set,!1);if(z===
yi)return e._zod.parse=s,e._zod.run===u&&(e._zod.run=s),s(a,c);z===vi||r?n=!0:r=!0}let l=a.value;if(!tw(l))return s(a,c);let f=c[Zl];f||(f={buckets:new WeakMap,backEdges:void 0},c[Zl]=f);let d;o===c?d=
i:(d=_I(f,e),o=c,i=d);let p=d.get(l);if(p)return a.value=p.value,p.issues?p.issues.length&&a.issues.push(...Fl(p.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(p.value)),a;
Ou=d;let m=Tu.length,y=s(a,c);Ou=void 0;let v=Tu.length>m?Tu.pop():void 0;return y instanceof Promise?y.then(z=>(v&&(v.issues=z.issues.length?Fl(z.issues):ew),z)):(v&&(v.issues=y.issues.length?Fl(y.issues):
ew),y)};e._zod.parse=u,e._zod.run===s&&(e._zod.run=u)})}}});function ow(){return{localeError:bI()}}var bI,iw=U(()=>{ct();bI=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"\
items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??null}let n={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv\
6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"I\
Pv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"\
currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function o(i,s){return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):r[i]??
i}return i=>{switch(i.code){case"invalid_type":{let s=o(i.expected),u=dl(i.input),a=o(u,i.input);return`Invalid input: expected ${s}, received ${a}`}case"invalid_value":return i.values.length===1?`Inv\
alid input: expected ${fu(i.values[0])}`:`Invalid option: expected one of ${cu(i.values,"|")}`;case"too_big":{let s=i.exact?"exactly ":i.inclusive?"<=":"<",u=t(i.origin);return u?`Too big: expected ${i.
origin??"value"} to have ${s}${i.maximum.toString()} ${u.unit??"elements"}`:`Too big: expected ${i.origin??"value"} to be ${s}${i.maximum.toString()}`}case"too_small":{let s=i.exact?"exactly ":i.inclusive?
">=":">",u=t(i.origin);return u?`Too small: expected ${i.origin} to have ${s}${i.minimum.toString()} ${u.unit}`:`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{
let s=i;return s.format==="starts_with"?`Invalid string: must start with "${s.prefix}"`:s.format==="ends_with"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must\
 include "${s.includes}"`:s.format==="regex"?`Invalid string: must match pattern ${s.pattern}`:`Invalid ${n[s.format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.
divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":""}: ${cu(i.keys,", ")}`;case"invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.
isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.options.map(u=>`'${u}'`).join(" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"\
invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid input"}}}});var Bl=U(()=>{});function aw(){return new ql}var uw,ql,In,Vl=U(()=>{ql=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...n){let r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this.
_idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){let n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(
t),this}get(t){let n=t._zod.parent;if(n){let r={...this.get(n)??{}};delete r.id;let o={...r,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(
t)}};(uw=globalThis).__zod_globalRegistry??(uw.__zod_globalRegistry=aw());In=globalThis.__zod_globalRegistry});var cw=U(()=>{});function Pu(e){return e.checks&&(e.checks=[...e.checks]),e}function lw(e,t){return new e(Pu({type:"string",...M(t)}))}function fw(e,t){return new e(Pu({type:"string",coerce:!0,...M(t)}))}function pw(e,t){
return new e({type:"string",format:"email",check:"string_format",abort:!1,...M(t)})}function dw(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...M(t)})}function mw(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...M(t)})}function hw(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...M(t)})}function gw(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...M(t)})}function yw(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...M(
t)})}function Hl(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...M(t)})}function vw(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...M(
t)})}function _w(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...M(t)})}function ww(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...M(
t)})}function xw(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...M(t)})}function bw(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...M(
t)})}function kw(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...M(t)})}function Sw(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...M(
t)})}function $w(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...M(t)})}function Aw(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...M(
t)})}function Ew(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...M(t)})}function zw(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...M(
t)})}function Ow(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...M(t)})}function Tw(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,
...M(t)})}function Iw(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...M(t)})}function Rw(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...M(
t)})}function Cu(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...M(t)})}function Nu(e,t){return new e({type:"string",format:"date",check:"\
string_format",...M(t)})}function Lu(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...M(t)})}function Du(e,t){return new e({type:"string",format:"duration",check:"\
string_format",...M(t)})}function Pw(e,t){return new e(Pu({type:"number",checks:[],...M(t)}))}function Cw(e,t){return new e(Pu({type:"number",coerce:!0,checks:[],...M(t)}))}function Nw(e,t){return new e(
{type:"number",check:"number_format",abort:!1,format:"safeint",...M(t)})}function Lw(e,t){return new e({type:"boolean",...M(t)})}function Dw(e,t){return new e({type:"boolean",coerce:!0,...M(t)})}function jw(e,t){
return new e({type:"bigint",coerce:!0,...M(t)})}function Fw(e,t){return new e({type:"null",...M(t)})}function Mw(e){return new e({type:"any"})}function Zw(e){return new e({type:"unknown"})}function Uw(e,t){
return new e({type:"never",...M(t)})}function Bw(e,t){return new e({type:"date",coerce:!0,...M(t)})}function so(e,t){return new El({check:"less_than",...M(t),value:e,inclusive:!1})}function pn(e,t){return new El(
{check:"less_than",...M(t),value:e,inclusive:!0})}function uo(e,t){return new zl({check:"greater_than",...M(t),value:e,inclusive:!1})}function dn(e,t){return new zl({check:"greater_than",...M(t),value:e,
inclusive:!0})}function _i(e,t){return new Ov({check:"multiple_of",...M(t),value:e})}function ju(e,t){return new Iv({check:"max_length",...M(t),maximum:e})}function ao(e,t){return new Rv({check:"min_l\
ength",...M(t),minimum:e})}function Fu(e,t){return new Pv({check:"length_equals",...M(t),length:e})}function Gl(e,t){return new Cv({check:"string_format",format:"regex",...M(t),pattern:e})}function Wl(e){
return new Nv({check:"string_format",format:"lowercase",...M(e)})}function Jl(e){return new Lv({check:"string_format",format:"uppercase",...M(e)})}function Kl(e,t){return new Dv({check:"string_format",
format:"includes",...M(t),includes:e})}function Xl(e,t){return new jv({check:"string_format",format:"starts_with",...M(t),prefix:e})}function Yl(e,t){return new Fv({check:"string_format",format:"ends_\
with",...M(t),suffix:e})}function Rn(e){return new Mv({check:"overwrite",tx:e})}function Ql(e){return Rn(t=>t.normalize(e))}function ef(){return Rn(e=>e.trim())}function tf(){return Rn(e=>e.toLowerCase())}
function nf(){return Rn(e=>e.toUpperCase())}function rf(){return Rn(e=>al(e))}function qw(e,t,n){return new e({type:"array",element:t,...M(n)})}function Vw(e,t,n){let r=M(n);return r.abort??(r.abort=!0),
new e({type:"custom",check:"custom",fn:t,...r})}function Hw(e,t,n){return new e({type:"custom",check:"custom",fn:t,...M(n)})}function Gw(e,t){let n=kI(r=>(r.addIssue=o=>{if(typeof o=="string")r.issues.
push(ro(o,r.value,n._zod.def));else{let i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push(
ro(i))}},e(r.value,r)),t);return n}function kI(e,t){let n=new Ze({check:"custom",...M(t)});return n._zod.check=e,n}var Ww=U(()=>{bu();ct()});function wi(e,...t){for(let n of t)for(let r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&wt(e,r,n[r]);return e}function sf(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??In,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function Zt(e,t,n,r,o){let i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(
o);return Object.assign(n,i),!0}function Ae(e,t,n={path:[],schemaPath:[]}){var r;let o=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;let s={schema:{},
count:1,cycle:void 0,path:n.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let u=e._zod.toJSONSchema?.();if(u)s.schema=u;else{let l={...n,schemaPath:[...n.schemaPath,
e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,l);else{let d=s.schema,p=t.processors[o.type];if(!p)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${o.type}`);p(e,t,d,l)}let f=e._zod.parent;f&&(s.ref||(s.ref=f),Ae(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&wi(s.schema,a),t.io==="input"&&tt(e)&&(delete s.schema.examples,
delete s.schema.default),t.io==="input"&&"_prefault"in s.schema&&((r=s.schema).default??(r.default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function Jw(e){return e.replace(/~/g,
"~0").replace(/\//g,"~1")}function uf(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;
for(let s of e.seen.entries()){let u=e.metadataRegistry.get(s[0])?.id;if(u){let a=r.get(u);if(a&&a!==s[0])throw new Error(`Duplicate schema id "${u}" detected during JSON Schema conversion. Two differ\
ent schemas cannot share the same id when converted together.`);r.set(u,s[0])}}let o=s=>{let u=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.registry.get(s[0])?.id,d=e.
external.uri??(m=>m);if(f)return{ref:d(f)};let p=s[1].defId??s[1].schema.id??`schema${e.counter++}`;return s[1].defId=p,{defId:p,ref:`${d("__shared")}#/${u}/${Jw(p)}`}}let a="#",c=`${a}/${u}/`;if(s[1]===
n&&!s[1].schema.id)return{ref:a};let l=s[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:c+Jw(l)}},i=s=>{if(s[1].schema.$ref)return;let u=s[1],{ref:a,defId:c}=o(s);u.def={...u.schema},c&&(u.
defId=c);let l=u.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let s of e.seen.entries()){let u=s[1];if(u.cycle)throw new Error(`Cycle detected: #/${u.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let s of e.seen.entries()){let u=s[1];if(t===s[0]){i(s);continue}if(e.external){let c=e.external.registry.get(s[0])?.
id;if(t!==s[0]&&c){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(u.cycle){i(s);continue}u.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}function Yw(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let r of t){if(!r||typeof r!="object")return;Yw(r);let o=Object.keys(r);if(o.length!==1||o[0]!=="type")return;let i=r.
type;for(let s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;n.includes(s)||n.push(s)}}delete e.anyOf,e.type=n.length===1?n[0]:n}function Xw(e){let t=e.additionalProperties;return t===void 0||
t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function of(e){let t=[];for(let i of e){if(typeof i!="object"||i.type!=="object")return null;for(let s in i)if(!Qw.has(s))return null;
t.push(i)}let n={},r=new Set;for(let i of t){for(let s in i.properties){if(Object.prototype.hasOwnProperty.call(n,s))continue;let u=[];for(let c of t){let l=c.properties?.[s]??Xw(c);l!=null&&(u.some(f=>JSON.
stringify(f)===JSON.stringify(l))||u.push(l))}let a=u.length===1?u[0]:of(u)??{allOf:u};wt(n,s,a)}for(let s of i.required??[])r.add(s)}let o={type:"object",properties:n};if(r.size&&(o.required=[...r]),
t.every(i=>i.additionalProperties===!1))o.additionalProperties=!1;else{let i=[];for(let s of t){let u=Xw(s);u&&!i.some(a=>JSON.stringify(a)===JSON.stringify(u))&&i.push(u)}i.length===1?o.additionalProperties=
i[0]:i.length>1&&(o.additionalProperties={allOf:i})}return o}function SI(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let o of Qw)if(o in e)return;let n=t.filter(o=>Kw.some(i=>Array.isArray(
o[i]))),r=null;if(!n.length)r=of(t);else{let o=n[0],i=Kw.find(a=>Array.isArray(o[a]));if(Object.keys(o).length!==1)return;let s=t.filter(a=>a!==o),u=o[i].map(a=>of([...s,a]));if(u.some(a=>!a))return;r=
{[i]:u}}r&&(delete e.allOf,wi(e,r))}function af(e,t){let n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");let r=u=>{let a=e.seen.get(u);if(a.ref===null)return;let c=a.
def??a.schema,l={...c},f=a.ref;if(a.ref=null,f){r(f);let p=e.seen.get(f),m=p.schema;if(m.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(c.allOf=c.allOf??[],c.allOf.push(
m)):wi(c,m),wi(c,l),u._zod.parent===f)for(let v in c)v==="$ref"||v==="allOf"||v in l||delete c[v];if(m.$ref&&p.def)for(let v in c)v==="$ref"||v==="allOf"||v in p.def&&JSON.stringify(c[v])===JSON.stringify(
p.def[v])&&delete c[v]}let d=u._zod.parent;if(d&&d!==f){r(d);let p=e.seen.get(d);if(p?.schema.$ref&&(c.$ref=p.schema.$ref,p.def))for(let m in c)m==="$ref"||m==="allOf"||m in p.def&&JSON.stringify(c[m])===
JSON.stringify(p.def[m])&&delete c[m]}e.override({zodSchema:u,jsonSchema:c,path:a.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let u of[...e.seen.entries()].reverse())r(u[0]);if(e.
target!=="openapi-3.0")for(let u of e.seen.entries())Yw(u[1].def??u[1].schema);for(let u of e.deferred)u();if(e.intersections.length){let u=new Map;for(let a of e.seen.values())for(let c of[a.schema,a.
def]){let l=c?.allOf;if(!Array.isArray(l))continue;let f=u.get(l);f?f.push(c):u.set(l,[c])}for(let a of e.intersections)for(let c of u.get(a)??[])SI(c)}}let o={};if(e.target==="draft-2020-12"?o.$schema=
"https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,
e.external?.uri){let u=e.external.registry.get(t)?.id;if(!u)throw new Error("Schema is missing an `id` property");o.$id=e.external.uri(u)}wi(o,n.defId?n.schema:n.def??n.schema);let i=e.metadataRegistry.
get(t)?.id;i!==void 0&&o.id===i&&delete o.id;let s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let u of e.seen.entries()){let a=u[1];a.def&&a.defId&&(a.def.id===a.defId&&
delete a.def.id,wt(s,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{let u=JSON.parse(JSON.
stringify(o));return Object.defineProperty(u,"~standard",{value:{...t["~standard"],jsonSchema:{input:xi(t,"input",e.processors),output:xi(t,"output",e.processors)}},enumerable:!1,writable:!1}),u}catch{
throw new Error("Error converting schema to JSON.")}}function tt(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="arr\
ay")return tt(r.element,n);if(r.type==="set")return tt(r.valueType,n);if(r.type==="lazy")return tt(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||
r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return tt(r.innerType,n);if(r.type==="intersection")return tt(r.left,n)||tt(r.right,n);if(r.type==="record"||r.type==="ma\
p")return tt(r.keyType,n)||tt(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:tt(r.in,n)||tt(r.out,n);if(r.type==="object"){for(let o in r.shape)if(tt(r.shape[o],n))return!0;
return!1}if(r.type==="union"){for(let o of r.options)if(tt(o,n))return!0;return!1}if(r.type==="tuple"){for(let o of r.items)if(tt(o,n))return!0;return!!(r.rest&&tt(r.rest,n))}return!1}var Qw,Kw,ex,xi,
Mu=U(()=>{Vl();ct();Qw=new Set(["type","properties","required","additionalProperties"]),Kw=["oneOf","anyOf"];ex=(e,t={})=>n=>{let r=sf({...n,processors:t});return Ae(e,r),uf(r,e),af(r,e)},xi=(e,t,n={})=>r=>{
let{libraryOptions:o,target:i}=r??{},s=sf({...o??{},target:i,io:t,processors:n});return Ae(e,s),uf(s,e),af(s,e)}});function Ue(e){let t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.checks??[];for(let i of r)$I[i._zod.def.check]?.(t,i._zod.def);let o=e._zod.bag;o.minimum!==void 0&&co(t,"mi\
nimum",o.minimum),o.exclusiveMinimum!==void 0&&co(t,"exclusiveMinimum",o.exclusiveMinimum),o.maximum!==void 0&&lo(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&lo(t,"exclusiveMaximum",o.exclusiveMaximum),
o.multipleOf!==void 0&&ix(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&ux(t,o.mime);for(let i of o.patterns??[])sx(t,i);return t}function Zu(e){
let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?Zu(t.out):t.type==="catch"?Zu(t.innerType):e._zod.optin}function cf(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let m=e.
get(t)?.def;if(!m)return t;let y=cf(e,m,n);return y===m?t:y}for(let m of["anyOf","oneOf"]){let y=t[m];if(!Array.isArray(y))continue;let v=y.map(z=>cf(e,z,n));v.some((z,O)=>z!==y[O])&&(t={...t,[m]:v})}
let r=Array.isArray(t.type)?t.type:[t.type],o=!r.includes("string")&&r.some(m=>m==="number"||m==="integer"),i=t.enum??(t.const!==void 0?[t.const]:void 0);if(!o&&!i?.some(m=>typeof m=="number"))return t;
let{minimum:s,maximum:u,exclusiveMinimum:a,exclusiveMaximum:c,multipleOf:l,format:f,id:d,...p}=t;return p.enum?p.enum=p.enum.map(m=>typeof m=="number"?String(m):m):typeof p.const=="number"&&(p.const=String(
p.const)),o&&(p.type="string",i||(p.pattern=(r.includes("number")?mi:$l).source)),p}function zI(e){let t=new Map;for(let r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);let n=new Map;for(let r of lf.
get(e)??[]){let o=e.seen.get(r),i=(o?.def??o?.schema)?.propertyNames;if(!i||i===!0||n.has(i))continue;let s=cf(t,i,new Set);s!==i&&n.set(i,s)}if(n.size)for(let r of e.seen.values())for(let o of[r.schema,
r.def]){let i=o&&n.get(o.propertyNames);i&&(o.propertyNames=i)}}function Tx(e,t,n,r,o){let i=!1,s=JSON.stringify(e,(u,a)=>typeof a!="bigint"?a:(i=!0,null));return i?(Zt(t,n,r,o,"BigInt defaults cannot\
 be represented in JSON Schema"),ff):JSON.parse(s)}var co,lo,tx,ix,sx,ux,ax,nx,rx,ox,$I,AI,EI,cx,lx,fx,px,dx,mx,hx,gx,yx,vx,_x,wx,xx,bx,kx,Sx,$x,Ax,lf,Ex,zx,Ox,ff,Ix,Rx,Px,Cx,Nx,pf,Lx=U(()=>{hi();jl();
Mu();ct();co=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},lo=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},tx=(e,t)=>{co(e,"minimum",t),lo(e,"maximum",t)},ix=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},sx=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},ux=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},ax=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},nx=(e,t)=>co(e,"minimum",t.minimum),rx=(e,t)=>lo(e,"maximum",t.maximum),ox=e=>(t,n)=>{ax(t,n.format);let[r,o]=e[n.format];co(t,"minimum",r),lo(t,"maximum",o)},$I={greater_than:(e,t)=>co(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>lo(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>ix(e,t.value),number_format:ox(li),bigint_format:ox(pu),min_length:nx,
max_length:rx,length_equals:(e,t)=>tx(e,t.length),min_size:nx,max_size:rx,size_equals:(e,t)=>tx(e,t.size),string_format:(e,t)=>{ax(e,t.format),t.pattern&&sx(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>ux(e,t.mime)};AI={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
EI=new Map([[Pl,hv],[zu,gv]]),cx=e=>EI.get(e)??e,lx=(e,t,n,r)=>{let o=n;o.type="string";let{minimum:i,maximum:s,format:u,patterns:a,contentEncoding:c,laxFormat:l}=Ue(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),u&&(o.format=AI[u]??u,o.format===""&&delete o.format,(u==="time"||l)&&delete o.format),c&&(o.contentEncoding=c),a&&a.size>0){let f=[...a].map(cx);f.length===1?o.
pattern=f[0].source:f.length>1&&(o.allOf=[...f.map(d=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:d.source}))])}},fx=(e,t,n,r)=>{let o=n,{minimum:i,
maximum:s,multipleOf:u,exclusiveMaximum:a,exclusiveMinimum:c,isInt:l}=Ue(e);o.type=l?"integer":"number";let f=typeof c=="number"&&c>=(i??Number.NEGATIVE_INFINITY),d=typeof a=="number"&&a<=(s??Number.POSITIVE_INFINITY),
p=t.target==="draft-04"||t.target==="openapi-3.0";if(f?p?(o.minimum=c,o.exclusiveMinimum=!0):o.exclusiveMinimum=c:typeof i=="number"&&(o.minimum=i),d?p?(o.maximum=a,o.exclusiveMaximum=!0):o.exclusiveMaximum=
a:typeof s=="number"&&(o.maximum=s),u){let m=new Set;for(let z of u)Number.isFinite(z)&&z!==0?m.add(Math.abs(z)):Zt(e,t,o,r,`A multipleOf divisor of ${z} cannot be represented in JSON Schema`);let[y,...v]=m;
y!==void 0&&(o.multipleOf=y),v.length&&(o.allOf=[...o.allOf??[],...v.map(z=>({multipleOf:z}))])}},px=(e,t,n,r)=>{n.type="boolean"},dx=(e,t,n,r)=>{Zt(e,t,n,r,"BigInt cannot be represented in JSON Schem\
a")},mx=(e,t,n,r)=>{t.target==="openapi-3.0"?(n.type="string",n.nullable=!0,n.enum=[null]):n.type="null"},hx=(e,t,n,r)=>{n.not={}},gx=(e,t,n,r)=>{},yx=(e,t,n,r)=>{},vx=(e,t,n,r)=>{Zt(e,t,n,r,"Date can\
not be represented in JSON Schema")},_x=(e,t,n,r)=>{let o=e._zod.def,i=Qr(o.entries);if(i.length===0){n.not={};return}i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&
(n.type="string"),n.enum=i},wx=(e,t,n,r)=>{let o=e._zod.def;if(o.values.length===0){n.not={};return}let i=[];for(let s of o.values)if(s===void 0){if(Zt(e,t,n,r,"Literal `undefined` cannot be represent\
ed in JSON Schema"))return}else if(typeof s=="bigint"){if(Zt(e,t,n,r,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(s))}else i.push(s);if(i.length!==0)if(i.length===1){let s=i[0];
n.type=s===null?"null":typeof s,t.target==="draft-04"||t.target==="openapi-3.0"?n.enum=[s]:n.const=s}else i.every(s=>typeof s=="number")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="str\
ing"),i.every(s=>typeof s=="boolean")&&(n.type="boolean"),i.every(s=>s===null)&&(n.type="null"),n.enum=i},xx=(e,t,n,r)=>{Zt(e,t,n,r,"Custom types cannot be represented in JSON Schema")},bx=(e,t,n,r)=>{
Zt(e,t,n,r,"Transforms cannot be represented in JSON Schema")},kx=(e,t,n,r)=>{let o=n,i=e._zod.def,{minimum:s,maximum:u}=Ue(e);typeof s=="number"&&(o.minItems=s),typeof u=="number"&&(o.maxItems=u),o.type=
"array",o.items=Ae(i.element,t,{...r,path:[...r.path,"items"]})};Sx=(e,t,n,r)=>{let o=n,i=e._zod.def,s=i.shape;if(Object.getOwnPropertySymbols(s).length&&Zt(e,t,o,r,"Symbol keys cannot be represented \
in JSON Schema"))return;o.type="object",o.properties={};for(let c in s)wt(o.properties,c,Ae(s[c],t,{...r,path:[...r.path,"properties",c]}));let a=[];for(let c of Object.keys(s)){let l=i.shape[c];(t.io===
"input"?Zu(l)===void 0:l._zod.optout===void 0)&&a.push(c)}a.length>0&&(o.required=a),i.catchall?._zod.def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=Ae(i.catchall,
t,{...r,path:[...r.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},$x=(e,t,n,r)=>{let o=e._zod.def,i=o.inclusive===!1,s=o.options.map((u,a)=>Ae(u,t,{...r,path:[...r.path,
i?"oneOf":"anyOf",a]}));i?n.oneOf=s:n.anyOf=s},Ax=(e,t,n,r)=>{let o=e._zod.def,i=Ae(o.left,t,{...r,path:[...r.path,"allOf",0]}),s=Ae(o.right,t,{...r,path:[...r.path,"allOf",1]}),u=c=>"allOf"in c&&Object.
keys(c).length===1,a=[...u(i)?i.allOf:[i],...u(s)?s.allOf:[s]];n.allOf=a,t.intersections.push(a)};lf=new WeakMap;Ex=(e,t,n,r)=>{let o=n,i=e._zod.def;o.type="object";let s=i.keyType,u=Ue(s).patterns;if(i.
mode==="loose"&&u&&u.size>0){let l=Ae(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});o.patternProperties={};for(let f of u)wt(o.patternProperties,cx(f).source,l)}else{if(t.target==="dr\
aft-07"||t.target==="draft-2020-12"){o.propertyNames=Ae(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let l=lf.get(t);l||(l=[],lf.set(t,l),t.deferred.push(()=>zI(t))),l.push(e)}o.additionalProperties=
Ae(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}let a=s._zod.values,c=t.io==="input"&&Zu(i.valueType)!==void 0;if(a&&!i.partial&&!c){let l=[...a].filter(f=>typeof f=="string"||typeof f==
"number");l.length>0&&(o.required=l.map(String))}},zx=(e,t,n,r)=>{let o=e._zod.def,i=Ae(o.innerType,t,r),s=t.seen.get(e);t.target==="openapi-3.0"?(s.ref=o.innerType,n.nullable=!0):n.anyOf=[i,{type:"nu\
ll"}]},Ox=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType},ff=Symbol();Ix=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;
let s=Tx(o.defaultValue,e,t,n,r);s!==ff&&(n.default=s)},Rx=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);if(i.ref=o.innerType,t.io!=="input")return;let s=Tx(o.defaultValue,e,t,n,
r);s!==ff&&(n._prefault=s)},Px=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType;let s;try{s=o.catchValue(void 0)}catch{Zt(e,t,n,r,"Dynamic catch values are not su\
pported in JSON Schema");return}n.default=s},Cx=(e,t,n,r)=>{let o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io==="input"?i?o.out:o.in:o.out;Ae(s,t,r);let u=t.seen.get(e);u.ref=s},Nx=(e,t,n,r)=>{
let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType,n.readOnly=!0},pf=(e,t,n,r)=>{let o=e._zod.def;Ae(o.innerType,t,r);let i=t.seen.get(e);i.ref=o.innerType}});var Dx=U(()=>{});var Et=U(()=>{sr();Qy();By();jl();rw();bu();Tl();ct();hi();Bl();Vl();Ol();cw();Ww();Mu();Dx()});var df=U(()=>{Et()});function Uu(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(
this,t,{value:r,configurable:!0,writable:!0})}})}var jx,LI,xt,mf=U(()=>{Et();Et();ct();jx=new WeakSet([Object.prototype,Error.prototype]);LI=(e,t)=>{Uy.init(e,t),e.name="ZodError";let n=Object.getPrototypeOf(
e);jx.has(n)||(jx.add(n),Uu(n,"format",r=>o=>wl(r,o)),Uu(n,"flatten",r=>o=>_l(r,o)),Uu(n,"addIssue",r=>o=>{r.issues.push(o),r.message=JSON.stringify(r.issues,eo,2)}),Uu(n,"addIssues",r=>o=>{r.issues.push(
...o),r.message=JSON.stringify(r.issues,eo,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},xt=$("ZodError",LI,void 0,{Parent:Error})});var Fx,Mx,Zx,Ux,Bx,qx,Vx,Hx,Gx,Wx,Jx,Kx,hf=U(()=>{Et();mf();Et();Fx=yu(xt),Mx=vu(xt),Zx=_u(xt),Ux=wu(xt),Bx=Vy(xt),qx=Hy(xt),Vx=Gy(xt),Hx=Wy(xt),Gx=Jy(xt),Wx=Ky(xt),Jx=Xy(xt),Kx=Yy(xt)});function jI(){lt.localeError||ft(ow())}function qu(){lt.memoizer||ft({memoizer:Ul()})}function h(e){return lw(yf,e)}function rb(e){return Hl(nb,e)}function ne(e){return Pw(Vu,e)}function Xx(e){return Nw(
nR,e)}function ce(e){return Lw(vf,e)}function ib(e){return Fw(rR,e)}function sb(){return Mw(oR)}function ye(){return Zw(iR)}function uR(e){return Uw(sR,e)}function G(e,t){return qw(aR,e,t)}function P(e,t){
let n={type:"object",shape:e??{},...V.normalizeParams(t)};return new ab(n)}function Re(e,t){return new ab({type:"object",shape:e,catchall:ye(),...V.normalizeParams(t)})}function de(e,t){return new cb(
{type:"union",options:e,...V.normalizeParams(t)})}function _f(e,t,n){return new cR({type:"union",options:t,discriminator:e,...V.normalizeParams(n)})}function Hu(e,t){return new lR({type:"intersection",
left:e,right:t})}function Be(e,t,n){return!t||!t._zod?new Yx({type:"record",keyType:h(),valueType:e,...V.normalizeParams(t)}):new Yx({type:"record",keyType:e,valueType:t,...V.normalizeParams(n)})}function pt(e,t){
let n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new gf({type:"enum",entries:n,...V.normalizeParams(t)})}function j(e,t){return new fR({type:"literal",values:Array.isArray(e)?e:[e],
...V.normalizeParams(t)})}function lb(e){return new pR({type:"transform",transform:e})}function ve(e){return new fb({type:"optional",innerType:e})}function dR(e){return new pb({type:"optional",innerType:e})}
function Qx(e){return new mR({type:"nullable",innerType:e})}function gR(e,t){return new hR({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}function vR(e,t){
return new yR({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():V.shallowClone(t)}})}function _R(e,t){return new db({type:"nonoptional",innerType:e,...V.normalizeParams(t)})}
function xR(e,t){return new wR({type:"catch",innerType:e,catchValue:typeof t=="function"?t:V.constantCatch(t)})}function eb(e,t){return new mb({type:"pipe",in:e,out:t})}function SR(e){return new kR({type:"\
readonly",innerType:e})}function gb(e,t){return Vw(hb,e??(()=>!0),t)}function $R(e,t={}){return Hw(hb,e,t)}function AR(e,t){return Gw(e,t)}function wf(e,t){return new bR({type:"pipe",in:lb(e),out:t})}
var ae,tb,yf,we,bi,ki,Si,$i,FI,MI,Bu,nb,ZI,UI,BI,qI,VI,HI,GI,WI,JI,KI,XI,YI,QI,eR,tR,Vu,nR,vf,ob,rR,oR,iR,sR,ub,aR,ab,cb,cR,lR,Yx,gf,fR,pR,fb,pb,mR,hR,yR,db,wR,mb,bR,kR,hb,Ai=U(()=>{Et();Et();Lx();Mu();
iw();df();hf();ae=$("ZodType",(e,t)=>(jI(),ue.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(V.mergeDefs(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{
_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return et(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){
return this.check($R(e,t))},superRefine(e,t){return this.check(AR(e,t))},overwrite(e){return this.check(Rn(e))},optional(){return ve(this)},exactOptional(){return dR(this)},nullable(){return Qx(this)},
nullish(){return ve(Qx(this))},nonoptional(e){return _R(this,e)},array(){return G(this)},or(e){return de([this,e])},and(e){return Hu(this,e)},transform(e){return eb(this,lb(e))},default(e){return gR(this,
e)},prefault(e){return vR(this,e)},catch(e){return xR(this,e)},pipe(e){return eb(this,e)},readonly(){return SR(this)},describe(e){let t=this.clone();return In.add(t,{description:e}),t},meta(...e){if(e.
length===0)return In.get(this);let t=this.clone();return In.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.
length===0?e(this):e(this,...t)},get"~standard"(){return V.hide(this,"~standard",{...Rl(this),jsonSchema:{input:xi(this,"input"),output:xi(this,"output")}})},set"~standard"(e){V.own(this,"~standard",e)},
parse:function e(t,n){return Fx(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await Mx(this,t,n,{callee:e})},safeParse(e,t){return Zx(this,e,t)},async safeParseAsync(e,t){return Ux(this,
e,t)},get spa(){return this?.safeParseAsync},set spa(e){V.own(this,"spa",e)},validate(e,t){return xl(this,e,t)},validateAsync(e,t){return bl(this,e,t)},encode:function e(t,n){return Bx(this,t,n,{callee:e})},
decode:function e(t,n){return qx(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await Vx(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await Hx(this,t,n,{callee:e})},safeEncode(e,t){
return Gx(this,e,t)},safeDecode(e,t){return Wx(this,e,t)},async safeEncodeAsync(e,t){return Jx(this,e,t)},async safeDecodeAsync(e,t){return Kx(this,e,t)},toJSONSchema(e){return ex(this,{})(e)},get description(){
return In.get(this)?.description},get _def(){return this._zod.def}}),tb=$("_ZodString",(e,t)=>{Eu.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>lx(e,n,r,o)},V.derived({format:e=>Ue(e).format??
null,minLength:e=>Ue(e).minimum??null,maxLength:e=>Ue(e).maximum??null},{regex(...e){return this.check(Gl(...e))},includes(...e){return this.check(Kl(...e))},startsWith(...e){return this.check(Xl(...e))},
endsWith(...e){return this.check(Yl(...e))},min(...e){return this.check(ao(...e))},max(...e){return this.check(ju(...e))},length(...e){return this.check(Fu(...e))},nonempty(...e){return this.check(ao(
1,...e))},lowercase(e){return this.check(Wl(e))},uppercase(e){return this.check(Jl(e))},trim(){return this.check(ef())},normalize(...e){return this.check(Ql(...e))},toLowerCase(){return this.check(tf())},
toUpperCase(){return this.check(nf())},slugify(){return this.check(rf())}})),yf=$("ZodString",(e,t)=>{Eu.init(e,t),tb.init(e,t)},{email(e){return this.check(pw(FI,e))},url(e){return this.check(Hl(nb,e))},
jwt(e){return this.check(Rw(tR,e))},emoji(e){return this.check(vw(ZI,e))},guid(e){return this.check(dw(MI,e))},uuid(e){return this.check(mw(Bu,e))},uuidv4(e){return this.check(hw(Bu,e))},uuidv6(e){return this.
check(gw(Bu,e))},uuidv7(e){return this.check(yw(Bu,e))},nanoid(e){return this.check(_w(UI,e))},cuid(e){return this.check(ww(BI,e))},cuid2(e){return this.check(xw(qI,e))},ulid(e){return this.check(bw(VI,
e))},base64(e){return this.check(Ow(YI,e))},base64url(e){return this.check(Tw(QI,e))},xid(e){return this.check(kw(HI,e))},ksuid(e){return this.check(Sw(GI,e))},ipv4(e){return this.check($w(WI,e))},ipv6(e){
return this.check(Aw(JI,e))},cidrv4(e){return this.check(Ew(KI,e))},cidrv6(e){return this.check(zw(XI,e))},e164(e){return this.check(Iw(eR,e))},datetime(e){return this.check(Cu(bi,e))},date(e){return this.
check(Nu(ki,e))},time(e){return this.check(Lu(Si,e))},duration(e){return this.check(Du($i,e))}});we=$("ZodStringFormat",(e,t)=>{pe.init(e,t),tb.init(e,t)}),bi=$("ZodISODateTime",(e,t)=>{d_.init(e,t),we.
init(e,t)}),ki=$("ZodISODate",(e,t)=>{m_.init(e,t),we.init(e,t)}),Si=$("ZodISOTime",(e,t)=>{h_.init(e,t),we.init(e,t)}),$i=$("ZodISODuration",(e,t)=>{g_.init(e,t),we.init(e,t)}),FI=$("ZodEmail",(e,t)=>{
n_.init(e,t),we.init(e,t)}),MI=$("ZodGUID",(e,t)=>{e_.init(e,t),we.init(e,t)}),Bu=$("ZodUUID",(e,t)=>{t_.init(e,t),we.init(e,t)}),nb=$("ZodURL",(e,t)=>{i_.init(e,t),we.init(e,t)});ZI=$("ZodEmoji",(e,t)=>{
s_.init(e,t),we.init(e,t)}),UI=$("ZodNanoID",(e,t)=>{u_.init(e,t),we.init(e,t)}),BI=$("ZodCUID",(e,t)=>{a_.init(e,t),we.init(e,t)}),qI=$("ZodCUID2",(e,t)=>{c_.init(e,t),we.init(e,t)}),VI=$("ZodULID",(e,t)=>{
l_.init(e,t),we.init(e,t)}),HI=$("ZodXID",(e,t)=>{f_.init(e,t),we.init(e,t)}),GI=$("ZodKSUID",(e,t)=>{p_.init(e,t),we.init(e,t)}),WI=$("ZodIPv4",(e,t)=>{y_.init(e,t),we.init(e,t)}),JI=$("ZodIPv6",(e,t)=>{
__.init(e,t),we.init(e,t)}),KI=$("ZodCIDRv4",(e,t)=>{w_.init(e,t),we.init(e,t)}),XI=$("ZodCIDRv6",(e,t)=>{x_.init(e,t),we.init(e,t)}),YI=$("ZodBase64",(e,t)=>{k_.init(e,t),we.init(e,t)}),QI=$("ZodBase\
64URL",(e,t)=>{S_.init(e,t),we.init(e,t)}),eR=$("ZodE164",(e,t)=>{$_.init(e,t),we.init(e,t)}),tR=$("ZodJWT",(e,t)=>{A_.init(e,t),we.init(e,t)}),Vu=$("ZodNumber",(e,t)=>{Cl.init(e,t),ae.init(e,t),e._zod.
processJSONSchema=(n,r,o)=>fx(e,n,r,o),e.isFinite=!0},V.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=Ue(e);return Math.max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{
let{maximum:t,exclusiveMaximum:n}=Ue(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:n}=Ue(e);return!!t||!!n?.some(Number.isSafeInteger)},
format:e=>Ue(e).format??null},{gt(e,t){return this.check(uo(e,t))},gte(e,t){return this.check(dn(e,t))},min(e,t){return this.check(dn(e,t))},lt(e,t){return this.check(so(e,t))},lte(e,t){return this.check(
pn(e,t))},max(e,t){return this.check(pn(e,t))},int(e){return this.check(Xx(e))},safe(e){return this.check(Xx(e))},positive(e){return this.check(uo(0,e))},nonnegative(e){return this.check(dn(0,e))},negative(e){
return this.check(so(0,e))},nonpositive(e){return this.check(pn(0,e))},multipleOf(e,t){return this.check(_i(e,t))},step(e,t){return this.check(_i(e,t))},finite(){return this}}));nR=$("ZodNumberFormat",
(e,t)=>{E_.init(e,t),Vu.init(e,t)});vf=$("ZodBoolean",(e,t)=>{z_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>px(e,n,r,o)});ob=$("ZodBigInt",(e,t)=>{O_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>dx(e,n,r,o)},V.derived({minValue:e=>Ue(e).minimum??null,maxValue:e=>Ue(e).maximum??null,format:e=>Ue(e).format??null},{gte(e,t){return this.check(dn(e,t))},min(e,t){return this.check(dn(e,t))},
gt(e,t){return this.check(uo(e,t))},lt(e,t){return this.check(so(e,t))},lte(e,t){return this.check(pn(e,t))},max(e,t){return this.check(pn(e,t))},positive(e){return this.check(uo(BigInt(0),e))},negative(e){
return this.check(so(BigInt(0),e))},nonpositive(e){return this.check(pn(BigInt(0),e))},nonnegative(e){return this.check(dn(BigInt(0),e))},multipleOf(e,t){return this.check(_i(e,t))}})),rR=$("ZodNull",
(e,t)=>{T_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>mx(e,n,r,o)});oR=$("ZodAny",(e,t)=>{I_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>gx(e,n,r,o)});iR=$("ZodUnknown",(e,t)=>{
R_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>yx(e,n,r,o)});sR=$("ZodNever",(e,t)=>{P_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>hx(e,n,r,o)});ub=$("ZodDate",(e,t)=>{C_.init(
e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>vx(e,n,r,o),e.min=(n,r)=>e.check(dn(n,r)),e.max=(n,r)=>e.check(pn(n,r))},V.derived({minDate:e=>{let{minimum:t}=Ue(e);return t?new Date(t):null},maxDate:e=>{
let{maximum:t}=Ue(e);return t?new Date(t):null}},{})),aR=$("ZodArray",(e,t)=>{qu(),N_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>kx(e,n,r,o),e.element=t.element},{min(e,t){return this.check(
ao(e,t))},nonempty(e){return this.check(ao(1,e))},max(e,t){return this.check(ju(e,t))},length(e,t){return this.check(Fu(e,t))},unwrap(){return this.element}});ab=$("ZodObject",(e,t)=>{qu(),j_.init(e,t),
ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Sx(e,n,r,o),V.installLazyProp(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return pt(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(V.mergeDefs(
this._zod.def,{catchall:e}))},passthrough(){return this.clone(V.mergeDefs(this._zod.def,{catchall:ye()}))},loose(){return this.clone(V.mergeDefs(this._zod.def,{catchall:ye()}))},strict(){return this.clone(
V.mergeDefs(this._zod.def,{catchall:uR()}))},strip(){return this.clone(V.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return V.extend(this,e)},safeExtend(e){return V.safeExtend(this,e)},merge(e){
return V.merge(this,e)},pick(e){return V.pick(this,e)},omit(e){return V.omit(this,e)},partial(...e){return V.partial(fb,this,e[0])},exactPartial(...e){return V.partial(pb,this,e[0],"exactPartial")},required(...e){
return V.required(db,this,e[0])}});cb=$("ZodUnion",(e,t)=>{Nl.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>$x(e,n,r,o),e.options=t.options});cR=$("ZodDiscriminatedUnion",(e,t)=>{cb.init(e,
t),F_.init(e,t)});lR=$("ZodIntersection",(e,t)=>{M_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ax(e,n,r,o)});Yx=$("ZodRecord",(e,t)=>{qu(),Z_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Ex(e,n,r,o),e.keyType=t.keyType,e.valueType=t.valueType});gf=$("ZodEnum",(e,t)=>{U_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(r,o,i)=>_x(e,r,o,i),e.enum=t.entries,e.options=[...e._zod.
values];let n=new Set(Object.keys(t.entries));e.extract=(r,o)=>{let i={};for(let s of r)if(n.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new gf({...t,checks:[],...V.
normalizeParams(o),entries:i})},e.exclude=(r,o)=>{let i={...t.entries};for(let s of r)if(n.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new gf({...t,checks:[],...V.normalizeParams(
o),entries:i})}});fR=$("ZodLiteral",(e,t)=>{B_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>wx(e,n,r,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>
1)throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});pR=$("ZodTransform",(e,t)=>{qu(),q_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>bx(e,n,r,o),e._zod.parse=(n,r)=>{if(r.direction==="backward")throw new oo(e.constructor.name);n.addIssue=i=>{if(typeof i=="string")n.issues.push(V.issue(i,n.value,t));else{let s=i;s.fatal&&(s.
continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),s.inst??(s.inst=e),n.issues.push(V.issue(s))}};let o=t.transform(n.value,n);return o instanceof Promise?o.then(i=>(n.value=i,n)):(n.
value=o,n)}});fb=$("ZodOptional",(e,t)=>{Ll.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>pf(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});pb=$("ZodExactOptional",(e,t)=>{V_.init(e,t),ae.init(
e,t),e._zod.processJSONSchema=(n,r,o)=>pf(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});mR=$("ZodNullable",(e,t)=>{H_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>zx(e,n,r,o),e.unwrap=()=>e.
_zod.def.innerType});hR=$("ZodDefault",(e,t)=>{G_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ix(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});yR=$("ZodPrefault",(e,t)=>{
W_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Rx(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});db=$("ZodNonOptional",(e,t)=>{J_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ox(
e,n,r,o),e.unwrap=()=>e._zod.def.innerType});wR=$("ZodCatch",(e,t)=>{K_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Px(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});
mb=$("ZodPipe",(e,t)=>{Dl.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Cx(e,n,r,o),e.in=t.in,e.out=t.out});bR=$("ZodPreprocess",(e,t)=>{mb.init(e,t),X_.init(e,t)}),kR=$("ZodReadonly",(e,t)=>{
Y_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Nx(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});hb=$("ZodCustom",(e,t)=>{Q_.init(e,t),ae.init(e,t),e._zod.processJSONSchema=(n,r,o)=>xx(e,n,
r,o)})});var vb,yb,_b=U(()=>{vb={invalid_type:"invalid_type",too_big:"too_big",too_small:"too_small",invalid_format:"invalid_format",not_multiple_of:"not_multiple_of",unrecognized_keys:"unrecognized_keys",invalid_union:"\
invalid_union",invalid_key:"invalid_key",invalid_element:"invalid_element",invalid_value:"invalid_value",custom:"custom"};yb||(yb={})});var Gu={};vr(Gu,{ZodISODate:()=>ki,ZodISODateTime:()=>bi,ZodISODuration:()=>$i,ZodISOTime:()=>Si,date:()=>OR,datetime:()=>zR,duration:()=>IR,time:()=>TR});function zR(e){return Cu(bi,e)}function OR(e){
return Nu(ki,e)}function TR(e){return Lu(Si,e)}function IR(e){return Du($i,e)}var wb=U(()=>{Et();Ai();Ai()});var Wu={};vr(Wu,{bigint:()=>NR,boolean:()=>CR,date:()=>LR,number:()=>PR,string:()=>RR});function RR(e){return fw(yf,e)}function PR(e){return Cw(Vu,e)}function CR(e){return Dw(vf,e)}function NR(e){return jw(
ob,e)}function LR(e){return Bw(ub,e)}var xb=U(()=>{Et();Ai()});var bb=U(()=>{Et();Ai();df();mf();hf();_b();Et();Bl();wb();xb()});var kb=U(()=>{bb()});var xf=U(()=>{kb()});function bf(e){let t=0,n;function r(){let o=e._zod.def,i=o.type==="array"?o.element:o.valueType,s=et(i);return s._zod.run=(u,a)=>{if(t>=$b)return u;let c=i._zod.run(u,a);return t+=c.issues.length,c},et(
e,{...o,[o.type==="array"?"element":"valueType"]:s})}return e._zod.run=(o,i)=>{let s=t;t=0;try{let u=(n??(n=r()))._zod.run(o,i);if(t>=$b){u.issues.length===0&&u.issues.push({code:"custom",input:o.value});
for(let a of u.issues)Object.assign(a,{continue:!1})}return u}finally{t=s}},e}function oe(e){return bf(G(e))}function Kt(e){return bf(Be(h(),e))}var $b,kf,DR,Ku,Pe,Eb,zb,p4,jR,FR,Sf,bt,Xu,qe,zt,Ot,Ve,
Yu,Ob,Tb,MR,$f,Ib,Ab,Rb,Qu,d4,Pb,ZR,Cb,UR,Ei,po,Nb,BR,qR,VR,HR,GR,WR,JR,KR,XR,Lb,Db,jb,YR,QR,Fb,e1,zi,Oi,t1,Ti,Mb,n1,Zb,Ub,Bb,qb,m4,Vb,Hb,Gb,h4,Wb,Jb,Af,Kb,Ii,mo,Xb,r1,o1,i1,s1,u1,Ef,a1,c1,l1,f1,p1,d1,
m1,h1,g1,y1,v1,_1,w1,x1,b1,k1,zf,Of,Tf,S1,$1,A1,If,E1,z1,O1,T1,I1,Yb,R1,P1,Qb,g4,C1,N1,L1,y4,e0,D1,j1,F1,M1,Z1,U1,B1,q1,V1,Ju,H1,G1,W1,J1,K1,X1,Y1,Q1,eP,tP,nP,rP,oP,iP,sP,uP,aP,cP,lP,fP,pP,dP,mP,hP,gP,
yP,vP,_P,wP,xP,bP,kP,SP,v4,_4,w4,x4,b4,k4,Rf=U(()=>{xf();$b=10;kf="2025-11-25",DR="io.modelcontextprotocol/related-task",Ku="2.0",Pe=gb(e=>e!==null&&(typeof e=="object"||typeof e=="function")),Eb=de([
h(),ne().int()]),zb=h(),p4=Re({ttl:ne().optional(),pollInterval:ne().optional()}),jR=P({ttl:ne().optional()}),FR=P({taskId:h()}),Sf=Re({progressToken:Eb.optional(),[DR]:FR.optional()}),bt=P({_meta:Sf.
optional()}),Xu=bt.extend({task:jR.optional()}),qe=P({method:h(),params:bt.loose().optional()}),zt=P({_meta:Sf.optional()}),Ot=P({method:h(),params:zt.loose().optional()}),Ve=Re({_meta:Sf.optional()}),
Yu=de([h(),ne().int()]),Ob=P({jsonrpc:j(Ku),id:Yu,...qe.shape}).strict(),Tb=e=>Ob.safeParse(e).success,MR=P({jsonrpc:j(Ku),...Ot.shape}).strict(),$f=P({jsonrpc:j(Ku),id:Yu,result:Ve}).strict(),Ib=e=>$f.
safeParse(e).success;(function(e){e[e.ConnectionClosed=-32e3]="ConnectionClosed",e[e.RequestTimeout=-32001]="RequestTimeout",e[e.ParseError=-32700]="ParseError",e[e.InvalidRequest=-32600]="InvalidRequ\
est",e[e.MethodNotFound=-32601]="MethodNotFound",e[e.InvalidParams=-32602]="InvalidParams",e[e.InternalError=-32603]="InternalError",e[e.UrlElicitationRequired=-32042]="UrlElicitationRequired"})(Ab||(Ab=
{}));Rb=P({jsonrpc:j(Ku),id:Yu.optional(),error:P({code:ne().int(),message:h(),data:ye().optional()})}).strict(),Qu=de([Ob,MR,$f,Rb]),d4=de([$f,Rb]),Pb=Ve.strict(),ZR=zt.extend({requestId:Yu.optional(),
reason:h().optional()}),Cb=Ot.extend({method:j("notifications/cancelled"),params:ZR}),UR=P({src:h(),mimeType:h().optional(),sizes:oe(h()).optional(),theme:pt(["light","dark"]).optional()}),Ei=P({icons:oe(
UR).optional()}),po=P({name:h(),title:h().optional()}),Nb=po.extend({...po.shape,...Ei.shape,version:h(),websiteUrl:h().optional(),description:h().optional()}),BR=Hu(P({applyDefaults:ce().optional()}),
Be(h(),ye())),qR=wf(e=>e&&typeof e=="object"&&!Array.isArray(e)&&Object.keys(e).length===0?{form:{}}:e,Hu(P({form:BR.optional(),url:Pe.optional()}),Be(h(),ye()).overwrite(({form:e,...t})=>t).optional())),
VR=Re({list:Pe.optional(),cancel:Pe.optional(),requests:Re({sampling:Re({createMessage:Pe.optional()}).optional(),elicitation:Re({create:Pe.optional()}).optional()}).optional()}),HR=Re({list:Pe.optional(),
cancel:Pe.optional(),requests:Re({tools:Re({call:Pe.optional()}).optional()}).optional()}),GR=P({experimental:Kt(Pe).optional(),sampling:P({context:Pe.optional(),tools:Pe.optional()}).optional(),elicitation:qR.
optional(),roots:P({listChanged:ce().optional()}).optional(),tasks:VR.optional(),extensions:Kt(Pe).optional()}),WR=bt.extend({protocolVersion:h(),capabilities:GR,clientInfo:Nb}),JR=qe.extend({method:j(
"initialize"),params:WR}),KR=P({experimental:Kt(Pe).optional(),logging:Pe.optional(),completions:Pe.optional(),prompts:P({listChanged:ce().optional()}).optional(),resources:P({subscribe:ce().optional(),
listChanged:ce().optional()}).optional(),tools:P({listChanged:ce().optional()}).optional(),tasks:HR.optional(),extensions:Kt(Pe).optional()}),XR=Ve.extend({protocolVersion:h(),capabilities:KR,serverInfo:Nb,
instructions:h().optional()}),Lb=Ot.extend({method:j("notifications/initialized"),params:zt.optional()}),Db=e=>Lb.safeParse(e).success,jb=qe.extend({method:j("ping"),params:bt.optional()}),YR=P({progress:ne(),
total:ve(ne()),message:ve(h())}),QR=P({...zt.shape,...YR.shape,progressToken:Eb}),Fb=Ot.extend({method:j("notifications/progress"),params:QR}),e1=bt.extend({cursor:zb.optional()}),zi=qe.extend({params:e1.
optional()}),Oi=Ve.extend({nextCursor:zb.optional()}),t1=pt(["working","input_required","completed","failed","cancelled"]),Ti=P({taskId:h(),status:t1,ttl:de([ne(),ib()]),createdAt:h(),lastUpdatedAt:h(),
pollInterval:ve(ne()),statusMessage:ve(h())}),Mb=Ve.extend({task:Ti}),n1=zt.merge(Ti),Zb=Ot.extend({method:j("notifications/tasks/status"),params:n1}),Ub=qe.extend({method:j("tasks/get"),params:bt.extend(
{taskId:h()})}),Bb=Ve.merge(Ti),qb=qe.extend({method:j("tasks/result"),params:bt.extend({taskId:h()})}),m4=Ve.loose(),Vb=zi.extend({method:j("tasks/list")}),Hb=Oi.extend({tasks:oe(Ti)}),Gb=qe.extend({
method:j("tasks/cancel"),params:bt.extend({taskId:h()})}),h4=Ve.merge(Ti),Wb=P({uri:h(),mimeType:ve(h()),_meta:Be(h(),ye()).optional()}),Jb=Wb.extend({text:h()}),Af=h().refine(e=>{try{return atob(e),!0}catch{
return!1}},{message:"Invalid Base64 string"}),Kb=Wb.extend({blob:Af}),Ii=pt(["user","assistant"]),mo=P({audience:oe(Ii).optional(),priority:ne().min(0).max(1).optional(),lastModified:Gu.datetime({offset:!0}).
optional()}),Xb=P({...po.shape,...Ei.shape,uri:h(),description:ve(h()),mimeType:ve(h()),size:ve(ne()),annotations:mo.optional(),_meta:ve(Re({}))}),r1=P({...po.shape,...Ei.shape,uriTemplate:h(),description:ve(
h()),mimeType:ve(h()),annotations:mo.optional(),_meta:ve(Re({}))}),o1=zi.extend({method:j("resources/list")}),i1=Oi.extend({resources:oe(Xb)}),s1=zi.extend({method:j("resources/templates/list")}),u1=Oi.
extend({resourceTemplates:oe(r1)}),Ef=bt.extend({uri:h()}),a1=Ef,c1=qe.extend({method:j("resources/read"),params:a1}),l1=Ve.extend({contents:oe(de([Jb,Kb]))}),f1=Ot.extend({method:j("notifications/res\
ources/list_changed"),params:zt.optional()}),p1=Ef,d1=qe.extend({method:j("resources/subscribe"),params:p1}),m1=Ef,h1=qe.extend({method:j("resources/unsubscribe"),params:m1}),g1=zt.extend({uri:h()}),y1=
Ot.extend({method:j("notifications/resources/updated"),params:g1}),v1=P({name:h(),description:ve(h()),required:ve(ce())}),_1=P({...po.shape,...Ei.shape,description:ve(h()),arguments:ve(oe(v1)),_meta:ve(
Re({}))}),w1=zi.extend({method:j("prompts/list")}),x1=Oi.extend({prompts:oe(_1)}),b1=bt.extend({name:h(),arguments:Kt(h()).optional()}),k1=qe.extend({method:j("prompts/get"),params:b1}),zf=P({type:j("\
text"),text:h(),annotations:mo.optional(),_meta:Be(h(),ye()).optional()}),Of=P({type:j("image"),data:Af,mimeType:h(),annotations:mo.optional(),_meta:Be(h(),ye()).optional()}),Tf=P({type:j("audio"),data:Af,
mimeType:h(),annotations:mo.optional(),_meta:Be(h(),ye()).optional()}),S1=P({type:j("tool_use"),name:h(),id:h(),input:Be(h(),ye()),_meta:Be(h(),ye()).optional()}),$1=P({type:j("resource"),resource:de(
[Jb,Kb]),annotations:mo.optional(),_meta:Be(h(),ye()).optional()}),A1=Xb.extend({type:j("resource_link")}),If=de([zf,Of,Tf,A1,$1]),E1=P({role:Ii,content:If}),z1=Ve.extend({description:h().optional(),messages:oe(
E1)}),O1=Ot.extend({method:j("notifications/prompts/list_changed"),params:zt.optional()}),T1=P({title:h().optional(),readOnlyHint:ce().optional(),destructiveHint:ce().optional(),idempotentHint:ce().optional(),
openWorldHint:ce().optional()}),I1=P({taskSupport:pt(["required","optional","forbidden"]).optional()}),Yb=P({...po.shape,...Ei.shape,description:h().optional(),inputSchema:P({type:j("object"),properties:Kt(
Pe).optional(),required:oe(h()).optional()}).catchall(ye()),outputSchema:P({type:j("object"),properties:Kt(Pe).optional(),required:oe(h()).optional()}).catchall(ye()).optional(),annotations:T1.optional(),
execution:I1.optional(),_meta:Be(h(),ye()).optional()}),R1=zi.extend({method:j("tools/list")}),P1=Oi.extend({tools:oe(Yb)}),Qb=Ve.extend({content:oe(If).default([]),structuredContent:Be(h(),ye()).optional(),
isError:ce().optional()}),g4=Qb.or(Ve.extend({toolResult:ye()})),C1=Xu.extend({name:h(),arguments:Be(h(),ye()).optional()}),N1=qe.extend({method:j("tools/call"),params:C1}),L1=Ot.extend({method:j("not\
ifications/tools/list_changed"),params:zt.optional()}),y4=P({autoRefresh:ce().default(!0),debounceMs:ne().int().nonnegative().default(300)}),e0=pt(["debug","info","notice","warning","error","critical",
"alert","emergency"]),D1=bt.extend({level:e0}),j1=qe.extend({method:j("logging/setLevel"),params:D1}),F1=zt.extend({level:e0,logger:h().optional(),data:ye()}),M1=Ot.extend({method:j("notifications/mes\
sage"),params:F1}),Z1=P({name:h().optional()}),U1=P({hints:oe(Z1).optional(),costPriority:ne().min(0).max(1).optional(),speedPriority:ne().min(0).max(1).optional(),intelligencePriority:ne().min(0).max(
1).optional()}),B1=P({mode:pt(["auto","required","none"]).optional()}),q1=P({type:j("tool_result"),toolUseId:h().describe("The unique identifier for the corresponding tool call."),content:oe(If).default(
[]),structuredContent:P({}).loose().optional(),isError:ce().optional(),_meta:Be(h(),ye()).optional()}),V1=_f("type",[zf,Of,Tf]),Ju=_f("type",[zf,Of,Tf,S1,q1]),H1=P({role:Ii,content:de([Ju,oe(Ju)]),_meta:Be(
h(),ye()).optional()}),G1=Xu.extend({messages:oe(H1),modelPreferences:U1.optional(),systemPrompt:h().optional(),includeContext:pt(["none","thisServer","allServers"]).optional(),temperature:ne().optional(),
maxTokens:ne().int(),stopSequences:oe(h()).optional(),metadata:Pe.optional(),tools:oe(Yb).optional(),toolChoice:B1.optional()}),W1=qe.extend({method:j("sampling/createMessage"),params:G1}),J1=Ve.extend(
{model:h(),stopReason:ve(pt(["endTurn","stopSequence","maxTokens"]).or(h())),role:Ii,content:V1}),K1=Ve.extend({model:h(),stopReason:ve(pt(["endTurn","stopSequence","maxTokens","toolUse"]).or(h())),role:Ii,
content:de([Ju,oe(Ju)])}),X1=P({type:j("boolean"),title:h().optional(),description:h().optional(),default:ce().optional()}),Y1=P({type:j("string"),title:h().optional(),description:h().optional(),minLength:ne().
optional(),maxLength:ne().optional(),format:pt(["email","uri","date","date-time"]).optional(),default:h().optional()}),Q1=P({type:pt(["number","integer"]),title:h().optional(),description:h().optional(),
minimum:ne().optional(),maximum:ne().optional(),default:ne().optional()}),eP=P({type:j("string"),title:h().optional(),description:h().optional(),enum:oe(h()),default:h().optional()}),tP=P({type:j("str\
ing"),title:h().optional(),description:h().optional(),oneOf:oe(P({const:h(),title:h()})),default:h().optional()}),nP=P({type:j("string"),title:h().optional(),description:h().optional(),enum:oe(h()),enumNames:oe(
h()).optional(),default:h().optional()}),rP=de([eP,tP]),oP=P({type:j("array"),title:h().optional(),description:h().optional(),minItems:ne().optional(),maxItems:ne().optional(),items:P({type:j("string"),
enum:oe(h())}),default:oe(h()).optional()}),iP=P({type:j("array"),title:h().optional(),description:h().optional(),minItems:ne().optional(),maxItems:ne().optional(),items:P({anyOf:oe(P({const:h(),title:h()}))}),
default:oe(h()).optional()}),sP=de([oP,iP]),uP=de([nP,rP,sP]),aP=de([uP,X1,Y1,Q1]),cP=Xu.extend({mode:j("form").optional(),message:h(),requestedSchema:P({type:j("object"),properties:Kt(aP),required:oe(
h()).optional()})}),lP=Xu.extend({mode:j("url"),message:h(),elicitationId:h(),url:h().url()}),fP=de([cP,lP]),pP=qe.extend({method:j("elicitation/create"),params:fP}),dP=zt.extend({elicitationId:h()}),
mP=Ot.extend({method:j("notifications/elicitation/complete"),params:dP}),hP=Ve.extend({action:pt(["accept","decline","cancel"]),content:wf(e=>e===null?void 0:e,Kt(de([h(),ne(),ce(),oe(h())])).optional())}),
gP=P({type:j("ref/resource"),uri:h()}),yP=P({type:j("ref/prompt"),name:h()}),vP=bt.extend({ref:de([yP,gP]),argument:P({name:h(),value:h()}),context:P({arguments:Kt(h()).optional()}).optional()}),_P=qe.
extend({method:j("completion/complete"),params:vP}),wP=Ve.extend({completion:Re({values:bf(G(h()).max(100)),total:ve(ne().int()),hasMore:ve(ce())})}),xP=P({uri:h().startsWith("file://"),name:h().optional(),
_meta:Be(h(),ye()).optional()}),bP=qe.extend({method:j("roots/list"),params:bt.optional()}),kP=Ve.extend({roots:oe(xP)}),SP=Ot.extend({method:j("notifications/roots/list_changed"),params:zt.optional()}),
v4=de([jb,JR,_P,j1,k1,w1,o1,s1,c1,d1,h1,N1,R1,Ub,qb,Vb,Gb]),_4=de([Cb,Fb,Lb,SP,Zb]),w4=de([Pb,J1,K1,hP,kP,Bb,Hb,Mb]),x4=de([jb,W1,pP,bP,Ub,qb,Vb,Gb]),b4=de([Cb,Fb,M1,y1,f1,L1,O1,Zb,mP]),k4=de([Pb,XR,wP,
z1,x1,i1,u1,l1,Qb,P1,Bb,Hb,Mb])});async function $P(e){return(await Pf).getRandomValues(new Uint8Array(e))}async function AP(e){let t="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~",n=Math.pow(2,8)-Math.pow(2,8)%t.
length,r="";for(;r.length<e;){let o=await $P(e-r.length);for(let i of o)i<n&&(r+=t[i%t.length])}return r}async function EP(e){return await AP(e)}async function zP(e){let t=await(await Pf).subtle.digest(
"SHA-256",new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(t))).replace(/\//g,"_").replace(/\+/g,"-").replace(/=/g,"")}async function Cf(e){if(e||(e=43),e<43||e>128)throw`\
Expected a length between 43 and 128. Received ${e}.`;let t=await EP(e),n=await zP(t);return{code_verifier:t,code_challenge:n}}var Pf,t0=U(()=>{Pf=globalThis.crypto?.webcrypto??globalThis.crypto??Promise.resolve().then(()=>Xt(require("node:crypto"),1)).
then(e=>e.webcrypto)});var He,r0,Nf,OP,o0,i0,s0,n0,TP,IP,u0,A4,E4,Lf=U(()=>{xf();He=rb().superRefine((e,t)=>{if(!URL.canParse(e))return t.addIssue({code:vb.custom,message:"URL must be parseable",fatal:!0}),gl}).refine(e=>{let t=new URL(
e);return t.protocol!=="javascript:"&&t.protocol!=="data:"&&t.protocol!=="vbscript:"},{message:"URL cannot use javascript:, data:, or vbscript: scheme"}),r0=Re({resource:h().url(),authorization_servers:G(
He).optional(),jwks_uri:h().url().optional(),scopes_supported:G(h()).optional(),bearer_methods_supported:G(h()).optional(),resource_signing_alg_values_supported:G(h()).optional(),resource_name:h().optional(),
resource_documentation:h().optional(),resource_policy_uri:h().url().optional(),resource_tos_uri:h().url().optional(),tls_client_certificate_bound_access_tokens:ce().optional(),authorization_details_types_supported:G(
h()).optional(),dpop_signing_alg_values_supported:G(h()).optional(),dpop_bound_access_tokens_required:ce().optional()}),Nf=Re({issuer:h(),authorization_endpoint:He,token_endpoint:He,registration_endpoint:He.
optional(),scopes_supported:G(h()).optional(),response_types_supported:G(h()),response_modes_supported:G(h()).optional(),grant_types_supported:G(h()).optional(),token_endpoint_auth_methods_supported:G(
h()).optional(),token_endpoint_auth_signing_alg_values_supported:G(h()).optional(),service_documentation:He.optional(),revocation_endpoint:He.optional(),revocation_endpoint_auth_methods_supported:G(h()).
optional(),revocation_endpoint_auth_signing_alg_values_supported:G(h()).optional(),introspection_endpoint:h().optional(),introspection_endpoint_auth_methods_supported:G(h()).optional(),introspection_endpoint_auth_signing_alg_values_supported:G(
h()).optional(),code_challenge_methods_supported:G(h()).optional(),client_id_metadata_document_supported:ce().optional()}),OP=Re({issuer:h(),authorization_endpoint:He,token_endpoint:He,userinfo_endpoint:He.
optional(),jwks_uri:He,registration_endpoint:He.optional(),scopes_supported:G(h()).optional(),response_types_supported:G(h()),response_modes_supported:G(h()).optional(),grant_types_supported:G(h()).optional(),
acr_values_supported:G(h()).optional(),subject_types_supported:G(h()),id_token_signing_alg_values_supported:G(h()),id_token_encryption_alg_values_supported:G(h()).optional(),id_token_encryption_enc_values_supported:G(
h()).optional(),userinfo_signing_alg_values_supported:G(h()).optional(),userinfo_encryption_alg_values_supported:G(h()).optional(),userinfo_encryption_enc_values_supported:G(h()).optional(),request_object_signing_alg_values_supported:G(
h()).optional(),request_object_encryption_alg_values_supported:G(h()).optional(),request_object_encryption_enc_values_supported:G(h()).optional(),token_endpoint_auth_methods_supported:G(h()).optional(),
token_endpoint_auth_signing_alg_values_supported:G(h()).optional(),display_values_supported:G(h()).optional(),claim_types_supported:G(h()).optional(),claims_supported:G(h()).optional(),service_documentation:h().
optional(),claims_locales_supported:G(h()).optional(),ui_locales_supported:G(h()).optional(),claims_parameter_supported:ce().optional(),request_parameter_supported:ce().optional(),request_uri_parameter_supported:ce().
optional(),require_request_uri_registration:ce().optional(),op_policy_uri:He.optional(),op_tos_uri:He.optional(),client_id_metadata_document_supported:ce().optional()}),o0=P({...OP.shape,...Nf.pick({code_challenge_methods_supported:!0}).
shape}),i0=P({access_token:h(),id_token:h().optional(),token_type:h(),expires_in:Wu.number().optional(),scope:h().optional(),refresh_token:h().optional(),issuer:h().optional().catch(void 0)}).strip(),
s0=P({error:h(),error_description:h().optional(),error_uri:h().optional()}),n0=He.optional().or(j("").transform(()=>{})),TP=P({redirect_uris:G(He),token_endpoint_auth_method:h().optional(),grant_types:G(
h()).optional(),response_types:G(h()).optional(),client_name:h().optional(),client_uri:He.optional(),logo_uri:n0,scope:h().optional(),contacts:G(h()).optional(),tos_uri:n0,policy_uri:h().optional(),jwks_uri:He.
optional(),jwks:sb().optional(),software_id:h().optional(),software_version:h().optional(),software_statement:h().optional()}).strip(),IP=P({client_id:h(),client_secret:h().optional(),client_id_issued_at:ne().
optional(),client_secret_expires_at:ne().optional(),issuer:h().optional().catch(void 0)}).strip(),u0=TP.merge(IP),A4=P({error:h(),error_description:h().optional()}).strip(),E4=P({token:h(),token_type_hint:h().
optional()}).strip()});function a0(e){let t=typeof e=="string"?new URL(e):new URL(e.href);return t.hash="",t}function c0({requestedResource:e,configuredResource:t}){let n=typeof e=="string"?new URL(e):new URL(e.href),r=typeof t==
"string"?new URL(t):new URL(t.href);if(n.origin!==r.origin||n.pathname.length<r.pathname.length)return!1;let o=n.pathname.endsWith("/")?n.pathname:n.pathname+"/",i=r.pathname.endsWith("/")?r.pathname:
r.pathname+"/";return o.startsWith(i)}var l0=U(()=>{});var Ee,Ri,ur,ar,cr,Pi,Ci,Ni,mn,Li,Di,ji,Fi,Mi,Zi,lr,Ui,Bi,f0,p0=U(()=>{Ee=class extends Error{constructor(t,n){super(t),this.errorUri=n,this.name=this.constructor.name}toResponseObject(){let t={error:this.
errorCode,error_description:this.message};return this.errorUri&&(t.error_uri=this.errorUri),t}get errorCode(){return this.constructor.errorCode}},Ri=class extends Ee{};Ri.errorCode="invalid_request";ur=
class extends Ee{};ur.errorCode="invalid_client";ar=class extends Ee{};ar.errorCode="invalid_grant";cr=class extends Ee{};cr.errorCode="unauthorized_client";Pi=class extends Ee{};Pi.errorCode="unsuppo\
rted_grant_type";Ci=class extends Ee{};Ci.errorCode="invalid_scope";Ni=class extends Ee{};Ni.errorCode="access_denied";mn=class extends Ee{};mn.errorCode="server_error";Li=class extends Ee{};Li.errorCode=
"temporarily_unavailable";Di=class extends Ee{};Di.errorCode="unsupported_response_type";ji=class extends Ee{};ji.errorCode="unsupported_token_type";Fi=class extends Ee{};Fi.errorCode="invalid_token";
Mi=class extends Ee{};Mi.errorCode="method_not_allowed";Zi=class extends Ee{};Zi.errorCode="too_many_requests";lr=class extends Ee{};lr.errorCode="invalid_client_metadata";Ui=class extends Ee{};Ui.errorCode=
"insufficient_scope";Bi=class extends Ee{};Bi.errorCode="invalid_target";f0={[Ri.errorCode]:Ri,[ur.errorCode]:ur,[ar.errorCode]:ar,[cr.errorCode]:cr,[Pi.errorCode]:Pi,[Ci.errorCode]:Ci,[Ni.errorCode]:Ni,
[mn.errorCode]:mn,[Li.errorCode]:Li,[Di.errorCode]:Di,[ji.errorCode]:ji,[Fi.errorCode]:Fi,[Mi.errorCode]:Mi,[Zi.errorCode]:Zi,[lr.errorCode]:lr,[Ui.errorCode]:Ui,[Bi.errorCode]:Bi}});function RP(e){return["client_secret_basic","client_secret_post","none"].includes(e)}function PP(e,t){let n=e.client_secret!==void 0;return"token_endpoint_auth_method"in e&&e.token_endpoint_auth_method&&
RP(e.token_endpoint_auth_method)&&(t.length===0||t.includes(e.token_endpoint_auth_method))?e.token_endpoint_auth_method:t.length===0?n?"client_secret_basic":"none":n&&t.includes("client_secret_basic")?
"client_secret_basic":n&&t.includes("client_secret_post")?"client_secret_post":t.includes("none")?"none":n?"client_secret_post":"none"}function CP(e,t,n,r){let{client_id:o,client_secret:i}=t;switch(e){case"\
client_secret_basic":NP(o,i,n);return;case"client_secret_post":LP(o,i,r);return;case"none":DP(o,r);return;default:throw new Error(`Unsupported client authentication method: ${e}`)}}function NP(e,t,n){
if(!t)throw new Error("client_secret_basic authentication requires a client_secret");let r=btoa(`${e}:${t}`);n.set("Authorization",`Basic ${r}`)}function LP(e,t,n){n.set("client_id",e),t&&n.set("clien\
t_secret",t)}function DP(e,t){t.set("client_id",e)}async function m0(e){let t=e instanceof Response?e.status:void 0,n=e instanceof Response?await e.text():e;try{let r=s0.parse(JSON.parse(n)),{error:o,
error_description:i,error_uri:s}=r,u=f0[o]||mn;return new u(i||"",s)}catch(r){let o=e instanceof Response?au(e,e.url):void 0,i=`${t?`HTTP ${t}: `:""}${o??`Invalid OAuth error response: ${r}. Raw body:\
 ${n}`}`;return new mn(i)}}function jP(e,t){let[n,r]=[e,t];try{[n,r]=[new URL(e).href,new URL(t).href]}catch{}return n===r||n.endsWith("/")&&n.slice(0,-1)===r||r.endsWith("/")&&r.slice(0,-1)===n}function Zf(e,t){
if(e)return typeof e.issuer!="string"?e.issuer==null?e:{...e,issuer:void 0}:jP(e.issuer,t)?e:void 0}function h0(e,t){return new Error(`OAuth client information is bound to authorization server ${e.issuer}\
 and is not presented to ${t}. Clear the stored client information, or correct \`expectedIssuer\`, if the authorization server has moved.`)}async function qi(e,t){try{return await Ff(e,t)}catch(n){if(n instanceof
ur||n instanceof cr)return await e.invalidateCredentials?.("all"),await Ff(e,t);if(n instanceof ar)return await e.invalidateCredentials?.("tokens"),await Ff(e,t);throw n}}async function Ff(e,{serverUrl:t,
authorizationCode:n,scope:r,resourceMetadataUrl:o,fetchFn:i}){let s=await e.discoveryState?.(),u,a,c,l=o;if(!l&&s?.resourceMetadataUrl&&(l=new URL(s.resourceMetadataUrl)),s?.authorizationServerUrl){if(a=
s.authorizationServerUrl,u=s.resourceMetadata,c=s.authorizationServerMetadata??await y0(a,{fetchFn:i}),!u)try{u=await g0(t,{resourceMetadataUrl:l},i)}catch{}(c!==s.authorizationServerMetadata||u!==s.resourceMetadata)&&
await e.saveDiscoveryState?.({authorizationServerUrl:String(a),resourceMetadataUrl:l?.toString(),resourceMetadata:u,authorizationServerMetadata:c})}else{let _=await GP(t,{resourceMetadataUrl:l,fetchFn:i});
a=_.authorizationServerUrl,c=_.authorizationServerMetadata,u=_.resourceMetadata,await e.saveDiscoveryState?.({authorizationServerUrl:String(a),resourceMetadataUrl:l?.toString(),resourceMetadata:u,authorizationServerMetadata:c})}
let f=String(a),d=await UP(t,e,u),p=d&&u&&!e.validateResourceURL?u.resource:d,m=r||u?.scopes_supported?.join(" ")||e.clientMetadata.scope,y=await Promise.resolve(e.clientInformation()),v=Zf(y,f),z=e.saveClientInformation!==
void 0&&!!e.redirectUrl;if(y&&!v&&!z)throw h0(y,f);let O=v?.issuer==null?v:void 0,S=async()=>{try{O&&await e.saveClientInformation?.({...O,issuer:f})}catch{}};if(!v){if(n!==void 0)throw new Error("Exi\
sting OAuth client information is required when exchanging an authorization code");let _=c?.client_id_metadata_document_supported===!0,g=e.clientMetadataUrl;if(g&&!ZP(g))throw new lr(`clientMetadataUr\
l must be a valid HTTPS URL with a non-root pathname, got: ${g}`);if(_&&g)v={client_id:g,issuer:f},await e.saveClientInformation?.(v);else{if(!e.saveClientInformation)throw new Error("OAuth client inf\
ormation must be saveable for dynamic registration");v={...await YP(a,{metadata:c,clientMetadata:e.clientMetadata,scope:m,fetchFn:i}),issuer:f},await e.saveClientInformation(v)}}let D=!e.redirectUrl;if(n!==
void 0||D){let _=await XP(e,a,{metadata:c,resource:p,authorizationCode:n,fetchFn:i});return await S(),await e.saveTokens({..._,issuer:f}),"AUTHORIZED"}let k=Zf(await e.tokens(),f);if(k?.refresh_token&&
k.issuer==null&&console.warn("[mcp-sdk] stored OAuth tokens have no 'issuer' property (saved by an earlier version, or by a provider that does not keep it) and are used as-is; make sure your OAuthClie\
ntProvider stores what saveTokens() and saveClientInformation() receive unchanged."),k?.refresh_token)try{let _=await KP(a,{metadata:c,clientInformation:v,refreshToken:k.refresh_token,resource:p,addClientAuthentication:e.
addClientAuthentication,fetchFn:i});return await S(),await e.saveTokens({..._,issuer:f}),"AUTHORIZED"}catch(_){if(!(!(_ instanceof Ee)||_ instanceof mn))throw _}let w=e.state?await e.state():void 0,{authorizationUrl:A,
codeVerifier:E}=await WP(a,{metadata:c,clientInformation:v,state:w,redirectUrl:e.redirectUrl,scope:m,resource:p});return await e.saveCodeVerifier(E),await e.redirectToAuthorization(A),"REDIRECT"}function ZP(e){
if(!e)return!1;try{let t=new URL(e);return t.protocol==="https:"&&t.pathname!=="/"}catch{return!1}}async function UP(e,t,n){let r=a0(e);if(t.validateResourceURL)return await t.validateResourceURL(r,n?.
resource);if(n){if(!c0({requestedResource:r,configuredResource:n.resource}))throw new Error(`Protected resource ${n.resource} does not match expected ${r} (or origin)`);return new URL(n.resource)}}function Uf(e){
let t=e.headers.get("WWW-Authenticate");if(!t)return{};let[n,r]=t.split(" ");if(n.toLowerCase()!=="bearer"||!r)return{};let o=Mf(e,"resource_metadata")||void 0,i;if(o)try{i=new URL(o)}catch{}let s=Mf(
e,"scope")||void 0,u=Mf(e,"error")||void 0;return{resourceMetadataUrl:i,scope:s,error:u}}function Mf(e,t){let n=e.headers.get("WWW-Authenticate");if(!n)return null;let r=new RegExp(`${t}=(?:"([^"]+)"|\
([^\\s,]+))`),o=n.match(r);return o?o[1]||o[2]:null}async function g0(e,t,n=fetch){let r=await VP(e,"oauth-protected-resource",n,{protocolVersion:t?.protocolVersion,metadataUrl:t?.resourceMetadataUrl});
if(!r||r.status===404)throw await r?.body?.cancel(),new Error("Resource server does not implement OAuth 2.0 Protected Resource Metadata.");if(!r.ok)throw await r.body?.cancel(),new Error(`HTTP ${r.status}\
 trying to load well-known OAuth protected resource metadata.`);return r0.parse(await r.json())}async function Bf(e,t,n=fetch){try{return await rr(n)(e,{headers:t})}catch(r){if(r instanceof TypeError)
return t?Bf(e,void 0,n):void 0;throw r}}function BP(e,t="",n={}){return t.endsWith("/")&&(t=t.slice(0,-1)),n.prependPathname?`${t}/.well-known/${e}`:`/.well-known/${e}${t}`}async function d0(e,t,n=fetch){
return await Bf(e,{"MCP-Protocol-Version":t},n)}function qP(e,t){return!e||!e.ok&&e.status<500&&t!=="/"}async function VP(e,t,n,r){let o=new URL(e),i=r?.protocolVersion??kf,s;if(r?.metadataUrl)s=new URL(
r.metadataUrl);else{let a=BP(t,o.pathname);s=new URL(a,r?.metadataServerUrl??o),s.search=o.search}let u=await d0(s,i,n);if(!r?.metadataUrl&&qP(u,o.pathname)){let a=new URL(`/.well-known/${t}`,o);u=await d0(
a,i,n)}return u}function HP(e){let t=typeof e=="string"?new URL(e):e,n=t.pathname!=="/",r=[];if(!n)return r.push({url:new URL("/.well-known/oauth-authorization-server",t.origin),type:"oauth"}),r.push(
{url:new URL("/.well-known/openid-configuration",t.origin),type:"oidc"}),r;let o=t.pathname;return o.endsWith("/")&&(o=o.slice(0,-1)),r.push({url:new URL(`/.well-known/oauth-authorization-server${o}`,
t.origin),type:"oauth"}),r.push({url:new URL(`/.well-known/openid-configuration${o}`,t.origin),type:"oidc"}),r.push({url:new URL(`${o}/.well-known/openid-configuration`,t.origin),type:"oidc"}),r}async function y0(e,{
fetchFn:t=fetch,protocolVersion:n=kf}={}){let r={"MCP-Protocol-Version":n,Accept:"application/json"},o=HP(e);for(let{url:i,type:s}of o){let u=await Bf(i,r,t);if(u){if(!u.ok){if(await u.body?.cancel(),
u.status<500)continue;throw new Error(`HTTP ${u.status} trying to load ${s==="oauth"?"OAuth":"OpenID provider"} metadata from ${i}`)}return s==="oauth"?Nf.parse(await u.json()):o0.parse(await u.json())}}}
async function GP(e,t){let n,r;try{n=await g0(e,{resourceMetadataUrl:t?.resourceMetadataUrl},t?.fetchFn),n.authorization_servers&&n.authorization_servers.length>0&&(r=n.authorization_servers[0])}catch{}
r||(r=String(new URL("/",e)));let o=await y0(r,{fetchFn:t?.fetchFn});return{authorizationServerUrl:r,authorizationServerMetadata:o,resourceMetadata:n}}function v0(e){return typeof e=="string"?e:e.href}
async function WP(e,{metadata:t,clientInformation:n,redirectUrl:r,scope:o,state:i,resource:s}){let u;if(t){if(u=new URL(t.authorization_endpoint),!t.response_types_supported.includes(Df))throw new Error(
`Incompatible auth server: does not support response type ${Df}`);if(t.code_challenge_methods_supported&&!t.code_challenge_methods_supported.includes(jf))throw new Error(`Incompatible auth server: doe\
s not support code challenge method ${jf}`)}else u=new URL("/authorize",e);let a=await Cf(),c=a.code_verifier,l=a.code_challenge;return u.searchParams.set("response_type",Df),u.searchParams.set("clien\
t_id",n.client_id),u.searchParams.set("code_challenge",l),u.searchParams.set("code_challenge_method",jf),u.searchParams.set("redirect_uri",String(r)),i&&u.searchParams.set("state",i),o&&u.searchParams.
set("scope",o),o?.includes("offline_access")&&u.searchParams.append("prompt","consent"),s&&u.searchParams.set("resource",v0(s)),{authorizationUrl:u,codeVerifier:c}}function JP(e,t,n){return new URLSearchParams(
{grant_type:"authorization_code",code:e,code_verifier:t,redirect_uri:String(n)})}async function _0(e,{metadata:t,tokenRequestParams:n,clientInformation:r,addClientAuthentication:o,resource:i,fetchFn:s}){
let u=t?.token_endpoint?new URL(t.token_endpoint):new URL("/token",e),a=new Headers({"Content-Type":"application/x-www-form-urlencoded",Accept:"application/json"});if(i&&n.set("resource",v0(i)),o)await o(
a,n,u,t);else if(r){let l=t?.token_endpoint_auth_methods_supported??[],f=PP(r,l);CP(f,r,a,n)}let c=await rr(s??fetch)(u,{method:"POST",headers:a,body:n});if(!c.ok)throw await m0(c);return FP.parse(await c.
json())}async function KP(e,{metadata:t,clientInformation:n,refreshToken:r,resource:o,addClientAuthentication:i,fetchFn:s}){let u=new URLSearchParams({grant_type:"refresh_token",refresh_token:r}),a=await _0(
e,{metadata:t,tokenRequestParams:u,clientInformation:n,addClientAuthentication:i,resource:o,fetchFn:s});return{refresh_token:r,...a}}async function XP(e,t,{metadata:n,resource:r,authorizationCode:o,fetchFn:i}={}){
let s=async()=>{let l=await e.clientInformation(),f=Zf(l,String(t));if(l&&!f)throw h0(l,String(t));return f},u=await s(),a=e.clientMetadata.scope,c;if(e.prepareTokenRequest&&(c=await e.prepareTokenRequest(
a)),!c){if(!o)throw new Error("Either provider.prepareTokenRequest() or authorizationCode is required");if(!e.redirectUrl)throw new Error("redirectUrl is required for authorization_code flow");let l=await e.
codeVerifier();c=JP(o,l,e.redirectUrl)}return u??(u=await s()),_0(t,{metadata:n,tokenRequestParams:c,clientInformation:u,addClientAuthentication:e.addClientAuthentication,resource:r,fetchFn:i})}async function YP(e,{
metadata:t,clientMetadata:n,scope:r,fetchFn:o}){let i;if(t){if(!t.registration_endpoint)throw new Error("Incompatible auth server: does not support dynamic client registration");i=new URL(t.registration_endpoint)}else
i=new URL("/register",e);let s=await rr(o??fetch)(i,{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify({...n,...r!==void 0?{scope:r}:{}})});if(!s.ok)throw await m0(s);return MP.
parse(await s.json())}var hn,Df,jf,FP,MP,w0=U(()=>{t0();Rf();Lf();Lf();l0();p0();tl();hn=class extends Error{constructor(t){super(t??"Unauthorized")}};Df="code",jf="S256";FP=i0.omit({issuer:!0}),MP=u0.
omit({issuer:!0})});function qf(e){}function S0(e){if(typeof e=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");let{onEvent:t=qf,onError:n=qf,
onRetry:r=qf,onComment:o,maxBufferSize:i}=e,s=[],u=0,a=!0,c,l="",f=0,d,p=!1;function m(k){if(p)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Ca\
ll `reset()` to resume parsing.");if(a&&(a=!1,k.charCodeAt(0)===239&&k.charCodeAt(1)===187&&k.charCodeAt(2)===191&&(k=k.slice(3))),s.length===0){let E=v(k);E!==""&&(s.push(E),u=E.length),y();return}if(k.
indexOf(`
`)===-1&&k.indexOf("\r")===-1){s.push(k),u+=k.length,y();return}s.push(k);let w=s.join("");s.length=0,u=0;let A=v(w);A!==""&&(s.push(A),u=A.length),y()}function y(){i!==void 0&&(u+l.length<=i||(p=!0,s.
length=0,u=0,c=void 0,l="",f=0,d=void 0,n(new Vi(`Buffered data exceeded max buffer size of ${i} characters`,{type:"max-buffer-size-exceeded"}))))}function v(k){let w=0;if(k.indexOf("\r")===-1){let A=k.
indexOf(`
`,w);for(;A!==-1;){if(w===A){f>0&&t({id:c,event:d,data:l}),c=void 0,l="",f=0,d=void 0,w=A+1,A=k.indexOf(`
`,w);continue}let E=k.charCodeAt(w);if(b0(k,w,E)){let _=k.charCodeAt(w+5)===fr?w+6:w+5,g=k.slice(_,A);if(f===0&&k.charCodeAt(A+1)===x0){t({id:c,event:d,data:g}),c=void 0,l="",d=void 0,w=A+2,A=k.indexOf(
`
`,w);continue}l=f===0?g:`${l}
${g}`,f++}else k0(k,w,E)?d=k.slice(k.charCodeAt(w+6)===fr?w+7:w+6,A)||void 0:z(k,w,A);w=A+1,A=k.indexOf(`
`,w)}return k.slice(w)}for(;w<k.length;){let A=k.indexOf("\r",w),E=k.indexOf(`
`,w),_=-1;if(A!==-1&&E!==-1?_=A<E?A:E:A!==-1?A===k.length-1?_=-1:_=A:E!==-1&&(_=E),_===-1)break;z(k,w,_),w=_+1,k.charCodeAt(w-1)===QP&&k.charCodeAt(w)===x0&&w++}return k.slice(w)}function z(k,w,A){if(w===
A){S();return}let E=k.charCodeAt(w);if(b0(k,w,E)){let x=k.charCodeAt(w+5)===fr?w+6:w+5,b=k.slice(x,A);l=f===0?b:`${l}
${b}`,f++;return}if(k0(k,w,E)){d=k.slice(k.charCodeAt(w+6)===fr?w+7:w+6,A)||void 0;return}if(E===105&&k.charCodeAt(w+1)===100&&k.charCodeAt(w+2)===58){let x=k.slice(k.charCodeAt(w+3)===fr?w+4:w+3,A);x.
includes("\0")||(c=x);return}if(E===58){if(o){let x=k.slice(w,A);o(x.slice(k.charCodeAt(w+1)===fr?2:1))}return}let _=k.slice(w,A),g=_.indexOf(":");if(g===-1){O(_,"",_);return}let I=_.slice(0,g),C=_.charCodeAt(
g+1)===fr?2:1,F=_.slice(g+C);O(I,F,_)}function O(k,w,A){switch(k){case"event":d=w||void 0;break;case"data":l=f===0?w:`${l}
${w}`,f++;break;case"id":w.includes("\0")||(c=w);break;case"retry":/^\d+$/.test(w)?r(parseInt(w,10)):n(new Vi(`Invalid \`retry\` value: "${w}"`,{type:"invalid-retry",value:w,line:A}));break;default:n(
new Vi(`Unknown field "${k.length>20?`${k.slice(0,20)}\u2026`:k}"`,{type:"unknown-field",field:k,value:w,line:A}));break}}function S(){f>0&&t({id:c,event:d,data:l}),c=void 0,l="",f=0,d=void 0}function D(k={}){
if(k.consume&&s.length>0){let w=s.join("");z(w,0,w.length)}a=!0,c=void 0,l="",f=0,d=void 0,s.length=0,u=0,p=!1}return{feed:m,reset:D}}function b0(e,t,n){return n===100&&e.charCodeAt(t+1)===97&&e.charCodeAt(
t+2)===116&&e.charCodeAt(t+3)===97&&e.charCodeAt(t+4)===58}function k0(e,t,n){return n===101&&e.charCodeAt(t+1)===118&&e.charCodeAt(t+2)===101&&e.charCodeAt(t+3)===110&&e.charCodeAt(t+4)===116&&e.charCodeAt(
t+5)===58}var Vi,x0,QP,fr,$0=U(()=>{Vi=class extends Error{constructor(t,n){super(t),this.name="ParseError",this.type=n.type,this.field=n.field,this.value=n.value,this.line=n.line}},x0=10,QP=13,fr=32});var ea,A0=U(()=>{$0();ea=class extends TransformStream{constructor({onError:t,onRetry:n,onComment:r,maxBufferSize:o}={}){let i;super({start(s){i=S0({onEvent:u=>{s.enqueue(u)},onError(u){typeof t=="fun\
ction"&&t(u),(t==="terminate"||u.type==="max-buffer-size-exceeded")&&s.error(u)},onRetry:n,onComment:r,maxBufferSize:o})},transform(s){i.feed(s)}})}}});var eC,Pn,ta,E0=U(()=>{xy();tl();Rf();w0();A0();eC={initialReconnectionDelay:1e3,maxReconnectionDelay:3e4,reconnectionDelayGrowFactor:1.5,maxRetries:2},Pn=class extends Error{constructor(t,n){super(`S\
treamable HTTP error: ${n}`),this.code=t}},ta=class{constructor(t,n){this._hasCompletedAuthFlow=!1,this._url=t,this._resourceMetadataUrl=void 0,this._scope=void 0,this._requestInit=n?.requestInit,this.
_authProvider=n?.authProvider,this._fetch=n?.fetch,this._fetchWithInit=by(n?.fetch,n?.requestInit),this._followRedirects=n?.redirectPolicy==="follow",this._followRedirects&&(this._fetch=el(this._fetch),
this._fetchWithInit=el(this._fetchWithInit)),this._sessionId=n?.sessionId,this._reconnectionOptions=n?.reconnectionOptions??eC}_unfollowedRedirect(t,n){let r=au(t,n);return r&&!this._followRedirects?`${r}\
 (redirectPolicy: 'same-origin')`:r}async _authThenStart(){if(!this._authProvider)throw new hn("No auth provider");let t;try{t=await qi(this._authProvider,{serverUrl:this._url,resourceMetadataUrl:this.
_resourceMetadataUrl,scope:this._scope,fetchFn:this._fetchWithInit})}catch(n){throw this.onerror?.(n),n}if(t!=="AUTHORIZED")throw new hn;return await this._startOrAuthSse({resumptionToken:void 0})}async _commonHeaders(){
let t={};if(this._authProvider){let r=await this._authProvider.tokens();r&&(t.Authorization=`Bearer ${r.access_token}`)}this._sessionId&&(t["mcp-session-id"]=this._sessionId),this._protocolVersion&&(t["\
mcp-protocol-version"]=this._protocolVersion);let n=su(this._requestInit?.headers);return new Headers({...t,...n})}async _startOrAuthSse(t){let{resumptionToken:n}=t;try{let r=await this._commonHeaders();
r.set("Accept","text/event-stream"),n&&r.set("last-event-id",n);let o=this._fetch??fetch,i={method:"GET",headers:r,signal:this._abortController?.signal},s=await o(this._url,this._followRedirects?i:{...i,
redirect:"manual"}),u=this._followRedirects?void 0:uu(o,this._url,i,s);if(u&&(s=await u),!s.ok){if(await s.body?.cancel(),s.status===401&&this._authProvider)return await this._authThenStart();if(s.status===
405)return;throw new Pn(s.status,`Failed to open SSE stream: ${this._unfollowedRedirect(s,this._url)??s.statusText}`)}this._handleSseStream(s.body,t,!0)}catch(r){throw this.onerror?.(r),r}}_getNextReconnectionDelay(t){
if(this._serverRetryMs!==void 0)return this._serverRetryMs;let n=this._reconnectionOptions.initialReconnectionDelay,r=this._reconnectionOptions.reconnectionDelayGrowFactor,o=this._reconnectionOptions.
maxReconnectionDelay;return Math.min(n*Math.pow(r,t),o)}_scheduleReconnection(t,n=0){let r=this._reconnectionOptions.maxRetries;if(n>=r){this.onerror?.(new Error(`Maximum reconnection attempts (${r}) \
exceeded.`));return}let o=this._getNextReconnectionDelay(n);this._reconnectionTimeout=setTimeout(()=>{this._startOrAuthSse(t).catch(i=>{this.onerror?.(new Error(`Failed to reconnect SSE stream: ${i instanceof
Error?i.message:String(i)}`)),this._scheduleReconnection(t,n+1)})},o)}_handleSseStream(t,n,r){if(!t)return;let{onresumptiontoken:o,replayMessageId:i}=n,s,u=!1,a=!1;(async()=>{try{let l=t.pipeThrough(new TextDecoderStream).
pipeThrough(new ea({onRetry:p=>{this._serverRetryMs=p}})).getReader();for(;;){let{value:p,done:m}=await l.read();if(m)break;if(p.id&&(s=p.id,u=!0,o?.(p.id)),!!p.data&&(!p.event||p.event==="message"))try{
let y=Qu.parse(JSON.parse(p.data));Ib(y)&&(a=!0,i!==void 0&&(y.id=i)),this.onmessage?.(y)}catch(y){this.onerror?.(y)}}(r||u)&&!a&&this._abortController&&!this._abortController.signal.aborted&&this._scheduleReconnection(
{resumptionToken:s,onresumptiontoken:o,replayMessageId:i},0)}catch(l){if(this.onerror?.(new Error(`SSE stream disconnected: ${l}`)),(r||u)&&!a&&this._abortController&&!this._abortController.signal.aborted)
try{this._scheduleReconnection({resumptionToken:s,onresumptiontoken:o,replayMessageId:i},0)}catch(p){this.onerror?.(new Error(`Failed to reconnect: ${p instanceof Error?p.message:String(p)}`))}}})()}async start(){
if(this._abortController)throw new Error("StreamableHTTPClientTransport already started! If using Client class, note that connect() calls start() automatically.");this._abortController=new AbortController}async finishAuth(t){
if(!this._authProvider)throw new hn("No auth provider");if(await qi(this._authProvider,{serverUrl:this._url,authorizationCode:t,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this.
_fetchWithInit})!=="AUTHORIZED")throw new hn("Failed to authorize")}async close(){this._reconnectionTimeout&&(clearTimeout(this._reconnectionTimeout),this._reconnectionTimeout=void 0),this._abortController?.
abort(),this.onclose?.()}async send(t,n){try{let{resumptionToken:r,onresumptiontoken:o}=n||{};if(r){this._startOrAuthSse({resumptionToken:r,replayMessageId:Tb(t)?t.id:void 0}).catch(p=>this.onerror?.(
p));return}let i=await this._commonHeaders();i.set("content-type","application/json"),i.set("accept","application/json, text/event-stream");let s={...this._requestInit,method:"POST",headers:i,body:JSON.
stringify(t),signal:this._abortController?.signal},u=await rr(this._fetch??fetch)(this._url,s),a=u.headers.get("mcp-session-id");if(a&&(this._sessionId=a),!u.ok){let p=await u.text().catch(()=>null);if(u.
status===401&&this._authProvider){if(this._hasCompletedAuthFlow)throw new Pn(401,"Server returned 401 after successful authentication");let{resourceMetadataUrl:m,scope:y}=Uf(u);if(this._resourceMetadataUrl=
m,this._scope=y,await qi(this._authProvider,{serverUrl:this._url,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this._fetchWithInit})!=="AUTHORIZED")throw new hn;return this._hasCompletedAuthFlow=
!0,this.send(t)}if(u.status===403&&this._authProvider){let{resourceMetadataUrl:m,scope:y,error:v}=Uf(u);if(v==="insufficient_scope"){let z=u.headers.get("WWW-Authenticate");if(this._lastUpscopingHeader===
z)throw new Pn(403,"Server returned 403 after trying upscoping");if(y&&(this._scope=y),m&&(this._resourceMetadataUrl=m),this._lastUpscopingHeader=z??void 0,await qi(this._authProvider,{serverUrl:this.
_url,resourceMetadataUrl:this._resourceMetadataUrl,scope:this._scope,fetchFn:this._fetch})!=="AUTHORIZED")throw new hn;return this.send(t)}}throw new Pn(u.status,`Error POSTing to endpoint: ${this._unfollowedRedirect(
u,this._url)??p}`)}if(this._hasCompletedAuthFlow=!1,this._lastUpscopingHeader=void 0,u.status===202){await u.body?.cancel(),Db(t)&&this._startOrAuthSse({resumptionToken:void 0}).catch(p=>this.onerror?.(
p));return}let l=(Array.isArray(t)?t:[t]).filter(p=>"method"in p&&"id"in p&&p.id!==void 0).length>0,f=u.headers.get("content-type"),d=wy(f);if(l)if(d==="text/event-stream")this._handleSseStream(u.body,
{onresumptiontoken:o},!1);else if(d==="application/json"){let p=await u.json(),m=Array.isArray(p)?p.map(y=>Qu.parse(y)):[Qu.parse(p)];for(let y of m)this.onmessage?.(y)}else throw await u.body?.cancel(),
new Pn(-1,`Unexpected content type: ${f}`);else await u.body?.cancel()}catch(r){throw this.onerror?.(r),r}}get sessionId(){return this._sessionId}async terminateSession(){if(this._sessionId)try{let t=await this.
_commonHeaders(),n={...this._requestInit,method:"DELETE",headers:t,signal:this._abortController?.signal},r=await rr(this._fetch??fetch)(this._url,n);if(await r.body?.cancel(),!r.ok&&r.status!==405)throw new Pn(
r.status,`Failed to terminate session: ${this._unfollowedRedirect(r,this._url)??r.statusText}`);this._sessionId=void 0}catch(t){throw this.onerror?.(t),t}}setProtocolVersion(t){this._protocolVersion=t}get protocolVersion(){
return this._protocolVersion}async resumeStream(t,n){await this._startOrAuthSse({resumptionToken:t,onresumptiontoken:n?.onresumptiontoken})}}});function z0(e){let t=new Map;function n(i){t.get(i.id)===i&&e(i.id)}function r({body:i,headers:s}){if(typeof i=="string"){let{id:a,method:c}=JSON.parse(i);return c&&Xe(a)?t.get(a):void 0}let u=new Headers(
s).get("last-event-id");return[...t.values()].find(a=>a.token===u)}function o(i,s){let{token:u}=i;i.failedResumes=0;let{readable:a,writable:c}=new TransformStream,l=()=>{setTimeout(()=>i.token===u&&n(
i),nC)};return s.body?.pipeTo(c).then(l,l),new Response(a,s)}return{open(i,s){let u={id:i,line:s,failedResumes:0};return t.set(i,u),{onresumptiontoken:a=>Object.assign(u,{token:a})}},close:i=>t.delete(
i),dropAll:()=>t.forEach(n),async fetch(i,s={}){let u=r(s);if(!u)return fetch(i,s);let a=(f=0)=>{s.method==="GET"&&(++u.failedResumes>=tC||f===405)&&n(u)},c=await fetch(i,s.body?{...s,body:u.line}:s).
catch(f=>{throw a(),f});c.status>=400&&a(c.status);let l=s.method==="GET"||/^text\/event-stream/i.test(c.headers.get("content-type")??"");return c.status===200&&l?o(u,c):c}}}var tC,nC,O0=U(()=>{"use s\
trict";Gt();tC=2,nC=100});var R0={};vr(R0,{connectHttp:()=>sC});function sC({url:e,headers:t}){if(!URL.canParse(e)||!/^https?:/i.test(e))throw new W(`Expected a URL that starts with http:// or https://, and found ${e}`);let n=new na.PassThrough,
r,o=z0(p=>c(p,iC)),i=u(),s=!1;function u(){let p=new ta(new URL(e),{requestInit:{headers:t},fetch:o.fetch});return p.onmessage=m=>{if(r&&!("method"in m)&&m.id===r.request.id){let y="result"in m&&m.result.
protocolVersion;typeof y=="string"&&p.setProtocolVersion(y)}a(m)},p.start(),p}function a(p){let m=p.method===void 0?p.id:void 0;Xe(m)&&!o.close(m)||(m===r?.request.id&&r?.release(),m!==T0&&n.write(`${JSON.
stringify(p)}
`))}function c(p,m){a(Dt(p,Ke.internal,m))}function l(p,m=JSON.stringify(p)){let y=i;return"method"in p&&"id"in p?new Promise(v=>{p.method==="initialize"?r={request:p,release:v}:v(),y.send(p,o.open(p.
id,m)).catch(z=>{let O=z.code===404&&y.sessionId!==void 0;O&&y===i&&(s=!0),c(p.id,O?oC:uC(z))})}):y.send(p).catch(()=>{})}async function f(p){await i.close(),o.dropAll(),i=u(),await l({...p,id:T0}),await l(
{jsonrpc:"2.0",method:"notifications/initialized"}),s=i.sessionId===void 0}async function d(p){s&&r&&await f(r.request),await l(JSON.parse(p),p)}return{input:new na.Writable({write:(p,m,y)=>{d(String(
p).trimEnd()).then(()=>y())}}),output:n,ended:new Promise(()=>{}),async stop(){await Promise.race([i.terminateSession().catch(()=>{}),(0,I0.setTimeout)(rC,null,{ref:!1})]),await i.close()}}}function uC(e){
let t=e.cause?he(e.cause):e.message;return`the HTTP request failed${typeof e.code=="number"?` with status ${e.code}`:""}: ${t}`}var na,I0,rC,oC,iC,T0,P0=U(()=>{"use strict";na=require("node:stream"),I0=
require("node:timers/promises");E0();ee();Gt();O0();rC=1e3,oC="the server had ended its session. Send the request again, and a new one is begun",iC="the connection to the server dropped before it answ\
ered. The request may have run",T0="donegate-new-session"});var N0={};vr(N0,{startServer:()=>lC});async function lC({command:e,args:t,env:n,cwd:r}){let o=async()=>{};try{let i=Ts(e,t,{cwd:r,env:n,graceMs:cC}),s=i.child;o=()=>i.stop(),await(0,C0.once)(s,"spawn"),
s.stdin.on("error",()=>{}),s.stderr.on("data",iu);let u=new Promise(a=>{let c=(l,f)=>a({code:l??1,reason:`the server ended with ${f??`exit code ${l}`}`});s.once("close",c),s.once("exit",(l,f)=>setTimeout(
c,aC,l,f).unref())});return{input:s.stdin,output:s.stdout,ended:u,stop:o}}catch(i){throw await o(),new W(`Could not start the server ${e}: ${he(i)}. Check its command and its folder.`)}}var C0,aC,cC,L0=U(
()=>{"use strict";C0=require("node:events");ee();pc();Yc();aC=500,cC=500});var q0=L((hU,B0)=>{var Ln=require("constants"),bC=process.cwd,oa=null,kC=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){return oa||(oa=bC.call(process)),oa};try{process.cwd()}catch{}
typeof process.chdir=="function"&&(Wf=process.chdir,process.chdir=function(e){oa=null,Wf.call(process,e)},Object.setPrototypeOf&&Object.setPrototypeOf(process.chdir,Wf));var Wf;B0.exports=SC;function SC(e){
Ln.hasOwnProperty("O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)&&t(e),e.lutimes||n(e),e.chown=i(e.chown),e.fchown=i(e.fchown),e.lchown=i(e.lchown),e.chmod=r(e.chmod),e.fchmod=r(e.fchmod),
e.lchmod=r(e.lchmod),e.chownSync=s(e.chownSync),e.fchownSync=s(e.fchownSync),e.lchownSync=s(e.lchownSync),e.chmodSync=o(e.chmodSync),e.fchmodSync=o(e.fchmodSync),e.lchmodSync=o(e.lchmodSync),e.stat=u(
e.stat),e.fstat=u(e.fstat),e.lstat=u(e.lstat),e.statSync=a(e.statSync),e.fstatSync=a(e.fstatSync),e.lstatSync=a(e.lstatSync),e.chmod&&!e.lchmod&&(e.lchmod=function(l,f,d){d&&process.nextTick(d)},e.lchmodSync=
function(){}),e.chown&&!e.lchown&&(e.lchown=function(l,f,d,p){p&&process.nextTick(p)},e.lchownSync=function(){}),kC==="win32"&&(e.rename=typeof e.rename!="function"?e.rename:(function(l){function f(d,p,m){
var y=Date.now(),v=0;l(d,p,function z(O){if(O&&(O.code==="EACCES"||O.code==="EPERM"||O.code==="EBUSY")&&Date.now()-y<6e4){setTimeout(function(){e.stat(p,function(S,D){S&&S.code==="ENOENT"?l(d,p,z):m(O)})},
v),v<100&&(v+=10);return}m&&m(O)})}return Object.setPrototypeOf&&Object.setPrototypeOf(f,l),f})(e.rename)),e.read=typeof e.read!="function"?e.read:(function(l){function f(d,p,m,y,v,z){var O;if(z&&typeof z==
"function"){var S=0;O=function(D,k,w){if(D&&D.code==="EAGAIN"&&S<10)return S++,l.call(e,d,p,m,y,v,O);z.apply(this,arguments)}}return l.call(e,d,p,m,y,v,O)}return Object.setPrototypeOf&&Object.setPrototypeOf(
f,l),f})(e.read),e.readSync=typeof e.readSync!="function"?e.readSync:(function(l){return function(f,d,p,m,y){for(var v=0;;)try{return l.call(e,f,d,p,m,y)}catch(z){if(z.code==="EAGAIN"&&v<10){v++;continue}
throw z}}})(e.readSync);function t(l){l.lchmod=function(f,d,p){l.open(f,Ln.O_WRONLY|Ln.O_SYMLINK,d,function(m,y){if(m){p&&p(m);return}l.fchmod(y,d,function(v){l.close(y,function(z){p&&p(v||z)})})})},l.
lchmodSync=function(f,d){var p=l.openSync(f,Ln.O_WRONLY|Ln.O_SYMLINK,d),m=!0,y;try{y=l.fchmodSync(p,d),m=!1}finally{if(m)try{l.closeSync(p)}catch{}else l.closeSync(p)}return y}}function n(l){Ln.hasOwnProperty(
"O_SYMLINK")&&l.futimes?(l.lutimes=function(f,d,p,m){l.open(f,Ln.O_SYMLINK,function(y,v){if(y){m&&m(y);return}l.futimes(v,d,p,function(z){l.close(v,function(O){m&&m(z||O)})})})},l.lutimesSync=function(f,d,p){
var m=l.openSync(f,Ln.O_SYMLINK),y,v=!0;try{y=l.futimesSync(m,d,p),v=!1}finally{if(v)try{l.closeSync(m)}catch{}else l.closeSync(m)}return y}):l.futimes&&(l.lutimes=function(f,d,p,m){m&&process.nextTick(
m)},l.lutimesSync=function(){})}function r(l){return l&&function(f,d,p){return l.call(e,f,d,function(m){c(m)&&(m=null),p&&p.apply(this,arguments)})}}function o(l){return l&&function(f,d){try{return l.
call(e,f,d)}catch(p){if(!c(p))throw p}}}function i(l){return l&&function(f,d,p,m){return l.call(e,f,d,p,function(y){c(y)&&(y=null),m&&m.apply(this,arguments)})}}function s(l){return l&&function(f,d,p){
try{return l.call(e,f,d,p)}catch(m){if(!c(m))throw m}}}function u(l){return l&&function(f,d,p){typeof d=="function"&&(p=d,d=null);function m(y,v){v&&(v.uid<0&&(v.uid+=4294967296),v.gid<0&&(v.gid+=4294967296)),
p&&p.apply(this,arguments)}return d?l.call(e,f,d,m):l.call(e,f,m)}}function a(l){return l&&function(f,d){var p=d?l.call(e,f,d):l.call(e,f);return p&&(p.uid<0&&(p.uid+=4294967296),p.gid<0&&(p.gid+=4294967296)),
p}}function c(l){if(!l||l.code==="ENOSYS")return!0;var f=!process.getuid||process.getuid()!==0;return!!(f&&(l.code==="EINVAL"||l.code==="EPERM"))}}});var G0=L((gU,H0)=>{var V0=require("stream").Stream;H0.exports=$C;function $C(e){return{ReadStream:t,WriteStream:n};function t(r,o){if(!(this instanceof t))return new t(r,o);V0.call(this);var i=this;this.
path=r,this.fd=null,this.readable=!0,this.paused=!1,this.flags="r",this.mode=438,this.bufferSize=64*1024,o=o||{};for(var s=Object.keys(o),u=0,a=s.length;u<a;u++){var c=s[u];this[c]=o[c]}if(this.encoding&&
this.setEncoding(this.encoding),this.start!==void 0){if(typeof this.start!="number")throw TypeError("start must be a Number");if(this.end===void 0)this.end=1/0;else if(typeof this.end!="number")throw TypeError(
"end must be a Number");if(this.start>this.end)throw new Error("start must be <= end");this.pos=this.start}if(this.fd!==null){process.nextTick(function(){i._read()});return}e.open(this.path,this.flags,
this.mode,function(l,f){if(l){i.emit("error",l),i.readable=!1;return}i.fd=f,i.emit("open",f),i._read()})}function n(r,o){if(!(this instanceof n))return new n(r,o);V0.call(this),this.path=r,this.fd=null,
this.writable=!0,this.flags="w",this.encoding="binary",this.mode=438,this.bytesWritten=0,o=o||{};for(var i=Object.keys(o),s=0,u=i.length;s<u;s++){var a=i[s];this[a]=o[a]}if(this.start!==void 0){if(typeof this.
start!="number")throw TypeError("start must be a Number");if(this.start<0)throw new Error("start must be >= zero");this.pos=this.start}this.busy=!1,this._queue=[],this.fd===null&&(this._open=e.open,this.
_queue.push([this._open,this.path,this.flags,this.mode,void 0]),this.flush())}}});var J0=L((yU,W0)=>{"use strict";W0.exports=EC;var AC=Object.getPrototypeOf||function(e){return e.__proto__};function EC(e){if(e===null||typeof e!="object")return e;if(e instanceof Object)var t={__proto__:AC(
e)};else var t=Object.create(null);return Object.getOwnPropertyNames(e).forEach(function(n){Object.defineProperty(t,n,Object.getOwnPropertyDescriptor(e,n))}),t}});var Yf=L((vU,Xf)=>{var xe=require("fs"),zC=q0(),OC=G0(),TC=J0(),ia=require("util"),Ge,ua;typeof Symbol=="function"&&typeof Symbol.for=="function"?(Ge=Symbol.for("graceful-fs.queue"),ua=Symbol.for("gra\
ceful-fs.previous")):(Ge="___graceful-fs.queue",ua="___graceful-fs.previous");function IC(){}function Y0(e,t){Object.defineProperty(e,Ge,{get:function(){return t}})}var pr=IC;ia.debuglog?pr=ia.debuglog(
"gfs4"):/\bgfs4\b/i.test(process.env.NODE_DEBUG||"")&&(pr=function(){var e=ia.format.apply(ia,arguments);e="GFS4: "+e.split(/\n/).join(`
GFS4: `),console.error(e)});xe[Ge]||(K0=global[Ge]||[],Y0(xe,K0),xe.close=(function(e){function t(n,r){return e.call(xe,n,function(o){o||X0(),typeof r=="function"&&r.apply(this,arguments)})}return Object.
defineProperty(t,ua,{value:e}),t})(xe.close),xe.closeSync=(function(e){function t(n){e.apply(xe,arguments),X0()}return Object.defineProperty(t,ua,{value:e}),t})(xe.closeSync),/\bgfs4\b/i.test(process.
env.NODE_DEBUG||"")&&process.on("exit",function(){pr(xe[Ge]),require("assert").equal(xe[Ge].length,0)}));var K0;global[Ge]||Y0(global,xe[Ge]);Xf.exports=Jf(TC(xe));process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&
!xe.__patched&&(Xf.exports=Jf(xe),xe.__patched=!0);function Jf(e){zC(e),e.gracefulify=Jf,e.createReadStream=k,e.createWriteStream=w;var t=e.readFile;e.readFile=n;function n(_,g,I){return typeof g=="fu\
nction"&&(I=g,g=null),C(_,g,I);function C(F,x,b,J){return t(F,x,function(Z){Z&&(Z.code==="EMFILE"||Z.code==="ENFILE")?yo([C,[F,x,b],Z,J||Date.now(),Date.now()]):typeof b=="function"&&b.apply(this,arguments)})}}
var r=e.writeFile;e.writeFile=o;function o(_,g,I,C){return typeof I=="function"&&(C=I,I=null),F(_,g,I,C);function F(x,b,J,Z,re){return r(x,b,J,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?yo(
[F,[x,b,J,Z],X,re||Date.now(),Date.now()]):typeof Z=="function"&&Z.apply(this,arguments)})}}var i=e.appendFile;i&&(e.appendFile=s);function s(_,g,I,C){return typeof I=="function"&&(C=I,I=null),F(_,g,I,
C);function F(x,b,J,Z,re){return i(x,b,J,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?yo([F,[x,b,J,Z],X,re||Date.now(),Date.now()]):typeof Z=="function"&&Z.apply(this,arguments)})}}var u=e.copyFile;
u&&(e.copyFile=a);function a(_,g,I,C){return typeof I=="function"&&(C=I,I=0),F(_,g,I,C);function F(x,b,J,Z,re){return u(x,b,J,function(X){X&&(X.code==="EMFILE"||X.code==="ENFILE")?yo([F,[x,b,J,Z],X,re||
Date.now(),Date.now()]):typeof Z=="function"&&Z.apply(this,arguments)})}}var c=e.readdir;e.readdir=f;var l=/^v[0-5]\./;function f(_,g,I){typeof g=="function"&&(I=g,g=null);var C=l.test(process.version)?
function(b,J,Z,re){return c(b,F(b,J,Z,re))}:function(b,J,Z,re){return c(b,J,F(b,J,Z,re))};return C(_,g,I);function F(x,b,J,Z){return function(re,X){re&&(re.code==="EMFILE"||re.code==="ENFILE")?yo([C,[
x,b,J],re,Z||Date.now(),Date.now()]):(X&&X.sort&&X.sort(),typeof J=="function"&&J.call(this,re,X))}}}if(process.version.substr(0,4)==="v0.8"){var d=OC(e);z=d.ReadStream,S=d.WriteStream}var p=e.ReadStream;
p&&(z.prototype=Object.create(p.prototype),z.prototype.open=O);var m=e.WriteStream;m&&(S.prototype=Object.create(m.prototype),S.prototype.open=D),Object.defineProperty(e,"ReadStream",{get:function(){return z},
set:function(_){z=_},enumerable:!0,configurable:!0}),Object.defineProperty(e,"WriteStream",{get:function(){return S},set:function(_){S=_},enumerable:!0,configurable:!0});var y=z;Object.defineProperty(
e,"FileReadStream",{get:function(){return y},set:function(_){y=_},enumerable:!0,configurable:!0});var v=S;Object.defineProperty(e,"FileWriteStream",{get:function(){return v},set:function(_){v=_},enumerable:!0,
configurable:!0});function z(_,g){return this instanceof z?(p.apply(this,arguments),this):z.apply(Object.create(z.prototype),arguments)}function O(){var _=this;E(_.path,_.flags,_.mode,function(g,I){g?
(_.autoClose&&_.destroy(),_.emit("error",g)):(_.fd=I,_.emit("open",I),_.read())})}function S(_,g){return this instanceof S?(m.apply(this,arguments),this):S.apply(Object.create(S.prototype),arguments)}
function D(){var _=this;E(_.path,_.flags,_.mode,function(g,I){g?(_.destroy(),_.emit("error",g)):(_.fd=I,_.emit("open",I))})}function k(_,g){return new e.ReadStream(_,g)}function w(_,g){return new e.WriteStream(
_,g)}var A=e.open;e.open=E;function E(_,g,I,C){return typeof I=="function"&&(C=I,I=null),F(_,g,I,C);function F(x,b,J,Z,re){return A(x,b,J,function(X,ze){X&&(X.code==="EMFILE"||X.code==="ENFILE")?yo([F,
[x,b,J,Z],X,re||Date.now(),Date.now()]):typeof Z=="function"&&Z.apply(this,arguments)})}}return e}function yo(e){pr("ENQUEUE",e[0].name,e[1]),xe[Ge].push(e),Kf()}var sa;function X0(){for(var e=Date.now(),
t=0;t<xe[Ge].length;++t)xe[Ge][t].length>2&&(xe[Ge][t][3]=e,xe[Ge][t][4]=e);Kf()}function Kf(){if(clearTimeout(sa),sa=void 0,xe[Ge].length!==0){var e=xe[Ge].shift(),t=e[0],n=e[1],r=e[2],o=e[3],i=e[4];
if(o===void 0)pr("RETRY",t.name,n),t.apply(null,n);else if(Date.now()-o>=6e4){pr("TIMEOUT",t.name,n);var s=n.pop();typeof s=="function"&&s.call(null,r)}else{var u=Date.now()-i,a=Math.max(i-o,1),c=Math.
min(a*1.2,100);u>=c?(pr("RETRY",t.name,n),t.apply(null,n.concat([o]))):xe[Ge].push(e)}sa===void 0&&(sa=setTimeout(Kf,0))}}});var ek=L((_U,Q0)=>{function Tt(e,t){typeof t=="boolean"&&(t={forever:t}),this._originalTimeouts=JSON.parse(JSON.stringify(e)),this._timeouts=e,this._options=t||{},this._maxRetryTime=t&&t.maxRetryTime||
1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=null,this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this.
_timeouts.slice(0))}Q0.exports=Tt;Tt.prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts};Tt.prototype.stop=function(){this._timeout&&clearTimeout(this._timeout),this._timeouts=
[],this._cachedTimeouts=null};Tt.prototype.retry=function(e){if(this._timeout&&clearTimeout(this._timeout),!e)return!1;var t=new Date().getTime();if(e&&t-this._operationStart>=this._maxRetryTime)return this.
_errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.push(e);var n=this._timeouts.shift();if(n===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this.
_errors.length),this._timeouts=this._cachedTimeouts.slice(0),n=this._timeouts.shift();else return!1;var r=this,o=setTimeout(function(){r._attempts++,r._operationTimeoutCb&&(r._timeout=setTimeout(function(){
r._operationTimeoutCb(r._attempts)},r._operationTimeout),r._options.unref&&r._timeout.unref()),r._fn(r._attempts)},n);return this._options.unref&&o.unref(),!0};Tt.prototype.attempt=function(e,t){this.
_fn=e,t&&(t.timeout&&(this._operationTimeout=t.timeout),t.cb&&(this._operationTimeoutCb=t.cb));var n=this;this._operationTimeoutCb&&(this._timeout=setTimeout(function(){n._operationTimeoutCb()},n._operationTimeout)),
this._operationStart=new Date().getTime(),this._fn(this._attempts)};Tt.prototype.try=function(e){console.log("Using RetryOperation.try() is deprecated"),this.attempt(e)};Tt.prototype.start=function(e){
console.log("Using RetryOperation.start() is deprecated"),this.attempt(e)};Tt.prototype.start=Tt.prototype.try;Tt.prototype.errors=function(){return this._errors};Tt.prototype.attempts=function(){return this.
_attempts};Tt.prototype.mainError=function(){if(this._errors.length===0)return null;for(var e={},t=null,n=0,r=0;r<this._errors.length;r++){var o=this._errors[r],i=o.message,s=(e[i]||0)+1;e[i]=s,s>=n&&
(t=o,n=s)}return t}});var tk=L(dr=>{var RC=ek();dr.operation=function(e){var t=dr.timeouts(e);return new RC(t,{forever:e&&e.forever,unref:e&&e.unref,maxRetryTime:e&&e.maxRetryTime})};dr.timeouts=function(e){if(e instanceof
Array)return[].concat(e);var t={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:1/0,randomize:!1};for(var n in e)t[n]=e[n];if(t.minTimeout>t.maxTimeout)throw new Error("minTimeout is greater than maxT\
imeout");for(var r=[],o=0;o<t.retries;o++)r.push(this.createTimeout(o,t));return e&&e.forever&&!r.length&&r.push(this.createTimeout(o,t)),r.sort(function(i,s){return i-s}),r};dr.createTimeout=function(e,t){
var n=t.randomize?Math.random()+1:1,r=Math.round(n*t.minTimeout*Math.pow(t.factor,e));return r=Math.min(r,t.maxTimeout),r};dr.wrap=function(e,t,n){if(t instanceof Array&&(n=t,t=null),!n){n=[];for(var r in e)
typeof e[r]=="function"&&n.push(r)}for(var o=0;o<n.length;o++){var i=n[o],s=e[i];e[i]=function(a){var c=dr.operation(t),l=Array.prototype.slice.call(arguments,1),f=l.pop();l.push(function(d){c.retry(d)||
(d&&(arguments[0]=c.mainError()),f.apply(this,arguments))}),c.attempt(function(){a.apply(e,l)})}.bind(e,s),e[i].options=t}}});var rk=L((xU,nk)=>{nk.exports=tk()});var ok=L((bU,aa)=>{aa.exports=["SIGABRT","SIGALRM","SIGHUP","SIGINT","SIGTERM"];process.platform!=="win32"&&aa.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGI\
OT");process.platform==="linux"&&aa.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")});var ck=L((kU,wo)=>{var _e=global.process,mr=function(e){return e&&typeof e=="object"&&typeof e.removeListener=="function"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.listeners==
"function"&&typeof e.kill=="function"&&typeof e.pid=="number"&&typeof e.on=="function"};mr(_e)?(ik=require("assert"),vo=ok(),sk=/^win/i.test(_e.platform),Hi=require("events"),typeof Hi!="function"&&(Hi=
Hi.EventEmitter),_e.__signal_exit_emitter__?Le=_e.__signal_exit_emitter__:(Le=_e.__signal_exit_emitter__=new Hi,Le.count=0,Le.emitted={}),Le.infinite||(Le.setMaxListeners(1/0),Le.infinite=!0),wo.exports=
function(e,t){if(!mr(global.process))return function(){};ik.equal(typeof e,"function","a callback must be provided for exit handler"),_o===!1&&Qf();var n="exit";t&&t.alwaysLast&&(n="afterexit");var r=function(){
Le.removeListener(n,e),Le.listeners("exit").length===0&&Le.listeners("afterexit").length===0&&ca()};return Le.on(n,e),r},ca=function(){!_o||!mr(global.process)||(_o=!1,vo.forEach(function(t){try{_e.removeListener(
t,la[t])}catch{}}),_e.emit=fa,_e.reallyExit=ep,Le.count-=1)},wo.exports.unload=ca,hr=function(t,n,r){Le.emitted[t]||(Le.emitted[t]=!0,Le.emit(t,n,r))},la={},vo.forEach(function(e){la[e]=function(){if(mr(
global.process)){var n=_e.listeners(e);n.length===Le.count&&(ca(),hr("exit",null,e),hr("afterexit",null,e),sk&&e==="SIGHUP"&&(e="SIGINT"),_e.kill(_e.pid,e))}}}),wo.exports.signals=function(){return vo},
_o=!1,Qf=function(){_o||!mr(global.process)||(_o=!0,Le.count+=1,vo=vo.filter(function(t){try{return _e.on(t,la[t]),!0}catch{return!1}}),_e.emit=ak,_e.reallyExit=uk)},wo.exports.load=Qf,ep=_e.reallyExit,
uk=function(t){mr(global.process)&&(_e.exitCode=t||0,hr("exit",_e.exitCode,null),hr("afterexit",_e.exitCode,null),ep.call(_e,_e.exitCode))},fa=_e.emit,ak=function(t,n){if(t==="exit"&&mr(global.process)){
n!==void 0&&(_e.exitCode=n);var r=fa.apply(this,arguments);return hr("exit",_e.exitCode,null),hr("afterexit",_e.exitCode,null),r}else return fa.apply(this,arguments)}):wo.exports=function(){return function(){}};
var ik,vo,sk,Hi,Le,ca,hr,la,_o,Qf,ep,uk,fa,ak});var fk=L((SU,tp)=>{"use strict";var lk=Symbol();function PC(e,t,n){let r=t[lk];if(r)return t.stat(e,(i,s)=>{if(i)return n(i);n(null,s.mtime,r)});let o=new Date(Math.ceil(Date.now()/1e3)*1e3+5);t.utimes(
e,o,o,i=>{if(i)return n(i);t.stat(e,(s,u)=>{if(s)return n(s);let a=u.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(t,lk,{value:a}),n(null,u.mtime,a)})})}function CC(e){let t=Date.now();return e===
"s"&&(t=Math.ceil(t/1e3)*1e3),new Date(t)}tp.exports.probe=PC;tp.exports.getMtime=CC});var gk=L(($U,Wi)=>{"use strict";var NC=require("path"),op=Yf(),LC=rk(),DC=ck(),pk=fk(),gn={};function Gi(e,t){return t.lockfilePath||`${e}.lock`}function ip(e,t,n){if(!t.realpath)return n(null,NC.resolve(
e));t.fs.realpath(e,n)}function rp(e,t,n){let r=Gi(e,t);t.fs.mkdir(r,o=>{if(!o)return pk.probe(r,t.fs,(i,s,u)=>{if(i)return t.fs.rmdir(r,()=>{}),n(i);n(null,s,u)});if(o.code!=="EEXIST")return n(o);if(t.
stale<=0)return n(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:e}));t.fs.stat(r,(i,s)=>{if(i)return i.code==="ENOENT"?rp(e,{...t,stale:0},n):n(i);if(!dk(s,t))return n(
Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:e}));mk(e,t,u=>{if(u)return n(u);rp(e,{...t,stale:0},n)})})})}function dk(e,t){return e.mtime.getTime()<Date.now()-t.stale}
function mk(e,t,n){t.fs.rmdir(Gi(e,t),r=>{if(r&&r.code!=="ENOENT")return n(r);n()})}function pa(e,t){let n=gn[e];n.updateTimeout||(n.updateDelay=n.updateDelay||t.update,n.updateTimeout=setTimeout(()=>{
n.updateTimeout=null,t.fs.stat(n.lockfilePath,(r,o)=>{let i=n.lastUpdate+t.stale<Date.now();if(r)return r.code==="ENOENT"||i?np(e,n,Object.assign(r,{code:"ECOMPROMISED"})):(n.updateDelay=1e3,pa(e,t));
if(!(n.mtime.getTime()===o.mtime.getTime()))return np(e,n,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));let u=pk.getMtime(n.mtimePrecision);t.fs.utimes(
n.lockfilePath,u,u,a=>{let c=n.lastUpdate+t.stale<Date.now();if(!n.released){if(a)return a.code==="ENOENT"||c?np(e,n,Object.assign(a,{code:"ECOMPROMISED"})):(n.updateDelay=1e3,pa(e,t));n.mtime=u,n.lastUpdate=
Date.now(),n.updateDelay=null,pa(e,t)}})})},n.updateDelay),n.updateTimeout.unref&&n.updateTimeout.unref())}function np(e,t,n){t.released=!0,t.updateTimeout&&clearTimeout(t.updateTimeout),gn[e]===t&&delete gn[e],
t.options.onCompromised(n)}function jC(e,t,n){t={stale:1e4,update:null,realpath:!0,retries:0,fs:op,onCompromised:r=>{throw r},...t},t.retries=t.retries||0,t.retries=typeof t.retries=="number"?{retries:t.
retries}:t.retries,t.stale=Math.max(t.stale||0,2e3),t.update=t.update==null?t.stale/2:t.update||0,t.update=Math.max(Math.min(t.update,t.stale/2),1e3),ip(e,t,(r,o)=>{if(r)return n(r);let i=LC.operation(
t.retries);i.attempt(()=>{rp(o,t,(s,u,a)=>{if(i.retry(s))return;if(s)return n(i.mainError());let c=gn[o]={lockfilePath:Gi(o,t),mtime:u,mtimePrecision:a,options:t,lastUpdate:Date.now()};pa(o,t),n(null,
l=>{if(c.released)return l&&l(Object.assign(new Error("Lock is already released"),{code:"ERELEASED"}));hk(o,{...t,realpath:!1},l)})})})})}function hk(e,t,n){t={fs:op,realpath:!0,...t},ip(e,t,(r,o)=>{if(r)
return n(r);let i=gn[o];if(!i)return n(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}));i.updateTimeout&&clearTimeout(i.updateTimeout),i.released=!0,delete gn[o],mk(
o,t,n)})}function FC(e,t,n){t={stale:1e4,realpath:!0,fs:op,...t},t.stale=Math.max(t.stale||0,2e3),ip(e,t,(r,o)=>{if(r)return n(r);t.fs.stat(Gi(o,t),(i,s)=>i?i.code==="ENOENT"?n(null,!1):n(i):n(null,!dk(
s,t)))})}function MC(){return gn}DC(()=>{for(let e in gn){let t=gn[e].options;try{t.fs.rmdirSync(Gi(e,t))}catch{}}});Wi.exports.lock=jC;Wi.exports.unlock=hk;Wi.exports.check=FC;Wi.exports.getLocks=MC});var vk=L((AU,yk)=>{"use strict";var ZC=Yf();function UC(e){let t=["mkdir","realpath","stat","rmdir","utimes"],n={...e};return t.forEach(r=>{n[r]=(...o)=>{let i=o.pop(),s;try{s=e[`${r}Sync`](...o)}catch(u){
return i(u)}i(null,s)}}),n}function BC(e){return(...t)=>new Promise((n,r)=>{t.push((o,i)=>{o?r(o):n(i)}),e(...t)})}function qC(e){return(...t)=>{let n,r;if(t.push((o,i)=>{n=o,r=i}),e(...t),n)throw n;return r}}
function VC(e){if(e={...e},e.fs=UC(e.fs||ZC),typeof e.retries=="number"&&e.retries>0||e.retries&&typeof e.retries.retries=="number"&&e.retries.retries>0)throw Object.assign(new Error("Cannot use retri\
es with the sync api"),{code:"ESYNC"});return e}yk.exports={toPromise:BC,toSync:qC,toSyncOptions:VC}});var wk=L((EU,Dn)=>{"use strict";var xo=gk(),{toPromise:da,toSync:ma,toSyncOptions:sp}=vk();async function _k(e,t){let n=await da(xo.lock)(e,t);return da(n)}function HC(e,t){let n=ma(xo.lock)(e,sp(t));
return ma(n)}function GC(e,t){return da(xo.unlock)(e,t)}function WC(e,t){return ma(xo.unlock)(e,sp(t))}function JC(e,t){return da(xo.check)(e,t)}function KC(e,t){return ma(xo.check)(e,sp(t))}Dn.exports=
_k;Dn.exports.lock=_k;Dn.exports.unlock=GC;Dn.exports.lockSync=HC;Dn.exports.unlockSync=WC;Dn.exports.check=JC;Dn.exports.checkSync=KC});var yN={};vr(yN,{demo:()=>U0,examineProtection:()=>gN,protectCommand:()=>Dk,proxy:()=>qk,unprotectCommand:()=>jk,verify:()=>Gk});module.exports=eS(yN);var Rs=require("node:fs"),Mh=require("node:path");ee();var vn=require("node:path");function Mn(){return process.env.HOME||"/"}function nt(){let{DONEGATE_HOME:e,XDG_STATE_HOME:t}=process.env;return(0,vn.resolve)(e||(0,vn.join)(t||(0,vn.join)(Mn(),".local",
"state"),"donegate"))}function So(){return(0,vn.resolve)(__dirname,"..")}function Yt(e=nt()){return(0,vn.join)(e,"keys")}function $o(e){return(0,vn.join)(e,"approval","routes")}var vp=require("node:fs"),wr=require("node:path");var wa=require("node:fs"),hp=require("node:path");ee();var dp=require("node:child_process");ee();var fp=/[\uF780-\uF7FF\uFFFD]/;function pp(e){let t=e.toString();return fp.test(t)?e.toString("latin1").replace(/[\x80-\xff]+/g,n=>{let r=Buffer.from(n,"latin1");return fp.test(r.toString())?String.fromCharCode(
...Array.from(r,o=>63232+o)):r.toString()}):t}var _r=class extends Error{status=null};var nS=127;function _a(e,t){return oS("git",rS(e,t),`git ${e[0]}`,t).stdout}function mp(e,t){try{return pp(_a(e,t)).replace(/\n$/,"")}catch(n){if(n instanceof _r)return;throw n}}function rS(e,{settings:t=[]}){return[...["core.fsmonitor=false",...t].flatMap(n=>["-c",n]),...e]}function oS(e,t,n,{cwd:r,env:o,input:i,timeoutMs:s},u){let a=Object.entries(process.env).filter(([f])=>!/^GIT_(?!CONFIG_|EXEC_PATH|CEILING)/.
test(f)),c=(0,dp.spawnSync)(e,t,{cwd:r,input:i,stdio:u,env:{...Object.fromEntries(a),LC_ALL:"C",GIT_OPTIONAL_LOCKS:"0",...o},timeout:s,maxBuffer:2**30});if(c.status===0)return c;if(!c.pid||c.status===
nS)throw new W(`Could not start git in ${r}. Check that the folder exists and git is on PATH.`);let l=String(c.stderr).trim()||c.error?.message||c.signal;throw Object.assign(new _r(`${n} failed: ${l}`),
{status:c.status})}function gp(e){try{let t=_a(["rev-parse","--show-toplevel","--git-common-dir","--show-prefix"],{cwd:e}),[n="",r="",o="",...i]=t.toString().split(`
`);if(i.length>1)throw new W(`donegate cannot work in a folder with a line break in its path. Rename ${e}`);return{workdir:n,commonDir:(0,wa.realpathSync)((0,hp.resolve)((0,wa.realpathSync)(e),r)),prefix:o.
replace(/\/$/,"")}}catch(t){throw t instanceof _r?t.message.includes("not a git repository")?new W(`${e} is not in a git repository, and donegate needs one to see what changes. Go to your project, or \
run \`git init\` here (no commit is needed).`):new W(t.message):t}}var yp=require("node:crypto");function St(e){return(0,yp.createHash)("sha256").update(e).digest("hex")}function xr(e,t=""){return(0,wr.join)(e,"approval","receipts",t)}function br(e,t){return`${e.replace(/[^\w-]/g,"_").slice(0,40)}-${St(JSON.stringify(t)).slice(0,12)}`}function kr(e){try{let{workdir:t,
commonDir:n}=gp(e);return(0,wr.basename)(n)===".git"?(0,wr.dirname)(n):t}catch{return(0,vp.realpathSync)(e)}}var Rt=require("node:fs"),st=require("node:path"),Ca=Xt(Qi());var es,wS={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function $a(e){return!e&&!es?wS:{lang:e?.lang??es?.lang,message:e?.message,abortEarly:e?.abortEarly??es?.abortEarly,abortPipeEarly:e?.abortPipeEarly??es?.abortPipeEarly}}var xS;function bS(e){return xS?.get(e)}var kS;function SS(e){return kS?.get(e)}var $S;function AS(e,t){return $S?.get(e)?.get(t)}function Eo(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function ge(e,t,n,r,o){
let i=o&&"input"in o?o.input:n.value,s=o?.expected??e.expects??null,u=o?.received??Eo(i),a={kind:e.kind,type:e.type,input:i,expected:s,received:u,message:`Invalid ${t}: ${s?`Expected ${s} but r`:"R"}e\
ceived ${u}`,requirement:e.requirement,path:o?.path,issues:o?.issues,lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},c=e.kind==="schema",l=o?.message??e.message??AS(e.reference,a.
lang)??(c?SS(a.lang):null)??r.message??bS(a.lang);l!==void 0&&(a.message=typeof l=="function"?l(a):l),c&&(n.typed=!1),n.issues?n.issues.push(a):n.issues=[a]}function ES(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Op(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function zS(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Ne(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},$a())},e}function zo(e){if(e.path){let t="",n="";for(let r of e.path)if(typeof r.key=="string"||typeof r.key=="number")t+=`${n}${r.key}`,n=".";else return null;return t}return null}var OS=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var TS=/^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;var IS=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;function ts(e){return{kind:"validation",type:"base64",reference:ts,async:!1,expects:null,requirement:TS,message:e,"~run"(t,n){return t.typed&&!this.requirement.test(t.value)&&ge(this,"Base64",t,n),t}}}function Aa(e){return{kind:"validation",type:"iso_timestamp",reference:Aa,async:!1,expects:null,requirement:IS,message:e,"~run"(t,n){return t.typed&&!this.requirement.test(t.value)&&ge(this,"timestamp",
t,n),t}}}function Ea(e,t){return{kind:"validation",type:"min_entries",reference:Ea,async:!1,expects:`>=${e}`,requirement:e,message:t,"~run"(n,r){if(!n.typed)return n;let o=Object.keys(n.value).length;return n.
typed&&o<this.requirement&&ge(this,"entries",n,r,{received:`${o}`}),n}}}function ns(e,t){return{kind:"validation",type:"min_value",reference:ns,async:!1,expects:`>=${e instanceof Date?e.toJSON():Eo(e)}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!(n.value>=this.requirement)&&
ge(this,"value",n,r,{received:n.value instanceof Date?n.value.toJSON():Eo(n.value)}),n}}}function za(e){return{kind:"validation",type:"non_empty",reference:za,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&ge(this,"length",t,n,{received:"0"}),t}}}function Un(e,t){return{kind:"transformation",type:"parse_json",reference:Un,config:e,message:t,async:!1,"~run"(n,r){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(o){if(o instanceof Error)
ge(this,"JSON",n,r,{received:`"${o.message}"`}),n.typed=!1;else throw o}return n}}}function rs(e,t){return{kind:"validation",type:"regex",reference:rs,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!this.requirement.test(n.value)&&ge(this,"format",n,r),n}}}function Oa(e){return{kind:"validation",type:"safe_integer",reference:Oa,async:!1,expects:null,requirement:Number.isSafeInteger,message:e,"~run"(t,n){return t.typed&&!this.requirement(t.value)&&ge(this,
"safe integer",t,n),t}}}var RS={abortEarly:!0};function os(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function rt(e,t){return Ne({...e,fallback:t,"~run"(n,r){let o=e["~run"](n,r);return o.issues?{typed:!0,value:os(this,
o,r)}:o}})}function Sr(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Bt(e,t){return!e["~run"]({value:t},RS).issues}function be(e,t){return Ne({kind:"schema",type:"array",reference:be,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let i=0;i<o.length;i++){
let s=o[i],u=this.item["~run"]({value:s},r);if(u.issues){let a={type:"array",origin:"value",input:o,key:i,value:s};for(let c of u.issues)c.path?c.path.unshift(a):c.path=[a],n.issues?.push(c);if(n.issues||
(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(u.value)}}else ge(this,"type",n,r);return n}})}function $r(e){return Ne({kind:"schema",type:"boolean",reference:$r,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:ge(this,"type",t,n),t}})}function Oo(e,t){
return Ne({kind:"schema",type:"custom",reference:Oo,expects:"unknown",async:!1,check:e,message:t,"~run"(n,r){return this.check(n.value)?n.typed=!0:ge(this,"type",n,r),n}})}function De(e,t){return Ne({kind:"schema",type:"literal",reference:De,expects:Eo(e),async:!1,literal:e,message:t,"~run"(n,r){return ES(n.value,this.literal)?n.typed=!0:ge(this,"type",n,r),n}})}function Ta(e,t){
return Ne({kind:"schema",type:"loose_object",reference:Ta,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.entries){
let s=this.entries[i],u=i in o;if(u||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){let a=u?o[i]:Sr(s),c=s["~run"]({value:a},r);if(c.issues){let l={type:"obj\
ect",origin:"value",input:o,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||(n.typed=
!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=os(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!=="nullish"&&(ge(this,"key",n,r,{input:void 0,expected:`"${i}"`,path:[
{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly)for(let i in o)Op(o,i)&&!Object.prototype.hasOwnProperty.call(this.entries,i)&&(n.value[i]=o[i])}else
ge(this,"type",n,r);return n}})}function To(e){return Ne({kind:"schema",type:"never",reference:To,expects:"never",async:!1,message:e,"~run"(t,n){return ge(this,"type",t,n),t}})}function qt(e,t){return Ne({kind:"schema",type:"nullable",reference:qt,expects:`(${e.expects} | null)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===null&&(this.default!==void 0&&(n.value=
Sr(this,n,r)),n.value===null)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Ia(e,t){return Ne({kind:"schema",type:"nullish",reference:Ia,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return(n.value===null||n.value===void 0)&&(this.
default!==void 0&&(n.value=Sr(this,n,r)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Ra(e){return Ne({kind:"schema",type:"number",reference:Ra,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:ge(this,"type",t,n),t}})}
function K(e,t){return Ne({kind:"schema",type:"object",reference:K,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.
entries){let s=this.entries[i],u=i in o;if(u||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){let a=u?o[i]:Sr(s),c=s["~run"]({value:a},r);if(c.issues){let l={
type:"object",origin:"value",input:o,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||
(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=os(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!=="nullish"&&(ge(this,"key",n,r,{input:void 0,expected:`"${i}\
"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}}else ge(this,"type",n,r);return n}})}function se(e,t){return Ne({kind:"schema",type:"optional",reference:se,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===void 0&&(this.default!==void 0&&(n.
value=Sr(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function _n(e,t){return Ne({kind:"schema",type:"picklist",reference:_n,expects:zS(e.map(Eo),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(n.value)?n.typed=!0:ge(this,"type",
n,r),n}})}function $t(e,t,n){return Ne({kind:"schema",type:"record",reference:$t,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,o){let i=r.value;if(i&&typeof i=="object"){r.typed=!0,r.value={};for(let s in i)
if(Op(i,s)){let u=i[s],a=this.key["~run"]({value:s},o);if(a.issues){let l={type:"object",origin:"key",input:i,key:s,value:u};for(let f of a.issues)f.path=[l],r.issues?.push(f);if(r.issues||(r.issues=a.
issues),o.abortEarly){r.typed=!1;break}}let c=this.value["~run"]({value:u},o);if(c.issues){let l={type:"object",origin:"value",input:i,key:s,value:u};for(let f of c.issues)f.path?f.path.unshift(l):f.path=
[l],r.issues?.push(f);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}(!a.typed||!c.typed)&&(r.typed=!1),a.typed&&(r.value[a.value]=c.value)}}else ge(this,"type",r,o);return r}})}function Bn(e,t){return Ne({kind:"schema",type:"strict_object",reference:Bn,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let i in this.
entries){let s=this.entries[i],u=i in o;if(u||(s.type==="exact_optional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){let a=u?o[i]:Sr(s),c=s["~run"]({value:a},r);if(c.issues){let l={
type:"object",origin:"value",input:o,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(l):f.path=[l],n.issues?.push(f);if(n.issues||(n.issues=c.issues),r.abortEarly){n.typed=!1;break}}c.typed||
(n.typed=!1),n.value[i]=c.value}else if(s.fallback!==void 0)n.value[i]=os(s);else if(s.type!=="exact_optional"&&s.type!=="optional"&&s.type!=="nullish"&&(ge(this,"key",n,r,{input:void 0,expected:`"${i}\
"`,path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]}),r.abortEarly))break}if(!n.issues||!r.abortEarly){for(let i in o)if(!Object.prototype.hasOwnProperty.call(this.entries,i)){ge(this,"key",
n,r,{input:i,expected:"never",path:[{type:"object",origin:"key",input:o,key:i,value:o[i]}]});break}}}else ge(this,"type",n,r);return n}})}function N(e){return Ne({kind:"schema",type:"string",reference:N,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:ge(this,"type",t,n),t}})}function ot(){return Ne({kind:"schema",type:"unknown",reference:ot,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function is(e,t,n){let r=e["~run"]({value:t},$a(n));if(r.issues)throw new OS(r.issues);return r.value}function We(...e){return Ne({...e[0],pipe:e,"~run"(t,n){for(let r of e)if(r.kind!=="metadata"){if(t.issues&&(r.kind==="schema"||r.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&
!n.abortPipeEarly)&&(t=r["~run"](t,n))}return t}})}function It(e,t,n){let r=e["~run"]({value:t},$a(n));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}function Pa(e){let t="";for(let n of e){t&&(t+=`
`),t+=`\xD7 ${n.message}`;let r=zo(n);r&&(t+=`
  \u2192 at ${r}`)}return t}ee();var dt=require("node:fs"),Tp=require("node:path");ee();function Io(e){return(0,dt.mkdirSync)(e,{recursive:!0,mode:448}),e}function qn(e,t){Io((0,Tp.dirname)(e));let n=`${e}.${process.pid}.${Date.now()}`;
try{(0,dt.writeFileSync)(n,t,{mode:384,flag:"wx"}),(0,dt.renameSync)(n,e)}catch(r){throw ie(()=>(0,dt.rmSync)(n)),r}}function mt(e){try{return(0,dt.readFileSync)(e)}catch(t){if(t.code==="ENOENT")return;throw t}}Fe();var ss=1,Na="dist/donegate.cjs",Ip=[Na,"dist/approval.cjs"],La=Oo(B),PS=K({file:N(),path:be(N()),isOwn:$r()}),CS=K({name:N(),before:se(La),after:La,mark:N()}),NS=K({version:De(ss),generation:N(),host:N(),
server:N(),project:qt(N()),selection:K({guards:be(N()),guardsWrites:$r()}),sources:be(PS),entry:La,changes:be(CS),pins:be(K({tool:N(),fingerprint:N()})),ungatedTools:be(N())});function Rp(e,t){return(0,st.join)(
$o(e),t===null?"everywhere":br((0,st.basename)(t),[t]))}function Pp(e,{project:t,host:n,server:r}){return(0,st.join)(Rp(e,t),`${n}-${encodeURIComponent(r)}`)}function us(e){return(0,st.join)(e,"../../\
../..")}function Da(e,t){let n=Rp(e,t);return((0,Rt.existsSync)(n)?(0,Rt.readdirSync)(n).sort():[]).flatMap(r=>{let[,o,i]=/^([a-z]+)-(.+)$/.exec(r)??[];return o&&i?{dir:(0,st.join)(n,r),host:o,server:decodeURIComponent(
i)}:[]})}function Qt(e){return(0,st.join)(e,"route.json")}function en(e){let t=it(String(mt(Qt(e))));if(B(t)&&Number(t.version)>ss)throw new W(`A newer donegate wrote ${Qt(e)}. Upgrade donegate.`);return Bt(
NS,t)?t:void 0}function wn(e){return(0,st.join)(e,"launch")}function ja(e){return Ip.map(t=>(0,st.join)(e,t))}function Vn(e){return(0,st.join)(e,"notes")}function Fa(e,t){for(let n of Ip)qn((0,st.join)(
e,n),(0,Rt.readFileSync)((0,st.join)(So(),n)));qn(wn(e),LS(e)),(0,Rt.chmodSync)(wn(e),448),qn(Qt(e),JSON.stringify({version:ss,...t})),(0,Rt.rmSync)(Vn(e),{recursive:!0,force:!0})}function as(e){(0,Rt.rmSync)(
e,{recursive:!0,force:!0})}function LS(e){return`#!/bin/sh
# Written by \`donegate protect\`, format ${ss}. Starts one MCP server behind the approval gate.
# If donegate is no longer installed, the ${Na} in this folder can still run \`unprotect\`.
for node in "$DONEGATE_NODE" ${(0,Ca.quote)([process.execPath])} "$(command -v node)"; do
  [ -x "$node" ] && exec "$node" ${(0,Ca.quote)([(0,st.join)(e,Na),"proxy","--route",e])}
done
echo "donegate found no Node. Install Node 20 or later, then run donegate protect again." >&2
exit 70
`}var bh=require("node:child_process"),lc=require("node:path");ee();var Fr=require("node:fs"),Sn=require("node:path");var jp=require("node:fs"),tn=require("node:path");function ht(e){return new TextDecoder().decode(e).replace(/\r\n?/g,`
`)}var cs="Carry out the donegate ticket in your brief. If you have no such brief, say so and stop.";var Me=rt(N(),""),JN=K({hook_event_name:Me,session_id:Me,cwd:Me,transcript_path:Me,agent_id:Me,agent_type:Me,source:Me,prompt:Me,command_name:Me,command_args:Me,tool_name:Me,tool_input:rt($t(N(),ot()),
{}),last_assistant_message:Me,background_tasks:rt(be(K({type:Me,status:Me})),[]),file_path:Me,error:Me});function Ro({tool_input:e},t){return is(Me,e[t])}function Cp(e,t){return{hookSpecificOutput:{hookEventName:e,additionalContext:t}}}var Pt=require("node:fs");function Hn(e,t){let n=We(N(),Un(),t);return e.flatMap(r=>{let o=It(n,r);return o.success?[o.output]:[]})}function Ar(e,t){if(!(0,Pt.existsSync)(e))return[];let n=(0,Pt.openSync)(e,"r");try{let{size:r}=(0,Pt.fstatSync)(n),o=Buffer.allocUnsafe(Math.min(r,Math.abs(t)));return o.toString("utf8",0,(0,Pt.readSync)(
n,o,0,o.length,t<0?r-o.length:0)).split(`
`)}finally{(0,Pt.closeSync)(n)}}var DS=16*2**20;function Np(e){let t=K({type:De("queue-operation"),operation:N(),content:rt(N(),"")}),n=[];for(let{operation:r,content:o}of Hn(Ar(e,-DS).filter(i=>i.includes('"queue-operation"')),t))r===
"enqueue"?n.push(o):r==="dequeue"?n.shift():n.includes(o)&&n.splice(n.indexOf(o),1);return n}function Lp(e){let t=K({type:De("continued-in"),continuedInSessionId:N()});return Hn(Ar(e,-(2**16)),t).at(-1)?.
continuedInSessionId}var Ma=Er(),jS=["DONEGATE_HOME","XDG_STATE_HOME","HOME","NODE_OPTIONS","DONEGATE_NODE"],Dp=/^\/(donegate:(?!spec\b|create-|update-)|(stop|add|accept)(\s|$))/,FS=/^<task-notification>|Continue the task you were working on when the (usage )?limit was reached/,
MS={AskUserQuestion:["waits_for_user","asks the user a question"],EnterPlanMode:["waits_for_user","enters plan mode, which only the user can end"],EnterWorktree:["leaves_run","enters another worktree"],
ExitWorktree:["leaves_run","leaves the worktree"],CronCreate:["leaves_run","schedules a prompt"],ScheduleWakeup:["leaves_run","schedules a prompt"]},ZS=We(N(),Un(),K({disableAllHooks:se(ot()),allowManagedHooksOnly:se(
ot()),enabledPlugins:rt($t(N(),ot()),{}),env:rt($t(N(),ot()),{})})),sL={id:"claude",prefix:"/donegate:",facts:{hostPrograms:["claude","@anthropic-ai/claude-code"],hostSettings:[".claude/settings*.json",
".claude.json",(0,tn.join)(Ma,"settings*.json").slice(1)],writableDirs:[(0,tn.join)(Ma,"plans"),(0,tn.join)(Ma,"projects","*","memory")]},shellMarks:["DONEGATE_AGENT_SHELL"],readTyped({hook_event_name:e,
command_name:t,command_args:n,agent_id:r}){let o=/^donegate:(.+)$/.exec(t)?.[1];return e==="UserPromptExpansion"&&o&&!r?{name:o,line:n}:void 0},startFolder({cwd:e}){let t=process.env.CLAUDE_PROJECT_DIR;
if(!t||!e.startsWith(`${t}/`))return e;let n=e.slice(t.length+1).split("/");return n.some((r,o)=>(0,jp.existsSync)((0,tn.join)(t,...n.slice(0,o+1),".git")))?e:t},readAction:US,adjustDispatch({tool_name:e,
tool_input:{subagent_type:t,run_in_background:n}},r){if(!(e!=="Agent"||!String(t).startsWith("donegate:")))return{updatedInput:{subagent_type:t,run_in_background:n,description:"donegate ticket",prompt:cs,
...r}}},findDetour({tool_name:e,tool_input:{path:t,isolation:n},cwd:r},o){if(e==="Agent"&&n)return{decision:"deny",rule:"leaves_run",detail:"gives a subagent a checkout of its own"};let[i,s=""]=MS[e]??
[],u=e==="EnterWorktree"&&typeof t=="string"&&(0,tn.resolve)(r,t)===o;return i&&!u?{decision:"deny",rule:i,detail:s}:void 0},messageTools:/^SendMessage$/,canPlay:({agent_type:e},t)=>e===`donegate:${t}`,
willStopAgain:({background_tasks:e})=>e.some(({type:t,status:n})=>["subagent","workflow"].includes(t)&&["running","pending",""].includes(n)),authorOf:({prompt:e})=>Dp.test(e)?void 0:FS.test(e)?"host":
"user",findSuccessor:Lp,hasQueuedSkill:({transcript_path:e})=>Np(e).some(t=>Dp.test(t)),wouldKeepBlocked:()=>!1,wouldLoseHooks({file_path:e}){let t=e?mt(e):void 0,{success:n,output:r}=It(ZS,t&&ht(t));
return n?!!(r.disableAllHooks||r.allowManagedHooksOnly)||Object.entries(r.enabledPlugins).some(([o,i])=>o.startsWith("donegate@")&&!i)||jS.some(o=>o in r.env&&r.env[o]!==process.env[o]):!1},answer:e=>({
decision:"block",reason:e,hookSpecificOutput:{hookEventName:"UserPromptExpansion",suppressOriginalPrompt:!0}}),keepWorking:({toAgent:e})=>Cp("Stop",e),allowance:{permissionDecision:"allow"}};function US(e){
let{cwd:t}=e,n=r=>Ro(e,r);switch(e.tool_name){case"Bash":case"Monitor":return{kind:"shell",command:n("command"),cwd:t};case"Edit":case"MultiEdit":case"Write":return{kind:"write",path:n("file_path"),cwd:t};case"\
NotebookEdit":return{kind:"write",path:n("notebook_path"),cwd:t};case"Read":return{kind:"read",path:n("file_path"),cwd:t};case"Grep":return{kind:"search",path:n("path")||t,glob:n("glob")||void 0,cwd:t};default:
return}}function Er(e=process.env){return(0,tn.resolve)(e.CLAUDE_CONFIG_DIR||(0,tn.join)(e.HOME||Mn(),".claude"))}var ls=require("node:fs"),Po=require("node:path");ee();var Fp=process.platform==="darwin"?"/Library/Application Support/ClaudeCode":"/etc/claude-code";function Mp({cwd:e,env:t}){let n=(s,...u)=>{let a=(0,Po.join)(...u);return{file:a,values:Za(a),scope:s,isManaged:s===
"managed"}},r=(0,Po.join)(Fp,"managed-settings.d"),o=(ie(()=>(0,ls.readdirSync)(r))??[]).filter(s=>/^[^.].*\.json$/.test(s)).sort(),i=mp(["rev-parse","--path-format=absolute","--git-common-dir"],{cwd:e});
return[...o.reverse().map(s=>n("managed",r,s)),n("managed",Fp,"managed-settings.json"),n("local",i?(0,Po.dirname)(i):e,".claude/settings.local.json"),n("local",e,".claude/settings.local.json"),n("proj\
ect",e,".claude/settings.json"),n("user",Er(t),"settings.json")]}function Za(e){return ie(()=>JSON.parse(ht((0,ls.readFileSync)(e))))}var BS=Xt(Qi());var mL=Buffer.allocUnsafe(2**20);function Zp(e,t){return t.reduce((n,r)=>n&&typeof n=="object"?Reflect.get(n,r):void 0,e)}function Up(e,t,n){let r=e.find(({values:o})=>Zp(o,t)!==void 0);return Zp(r?.values,t)===n?r:void 0}ee();var fh=Xt(ch()),Dr=Xt(ec());ee();var Uo=class extends W{line;constructor(t,n){super(t),this.line=n}};function ph(e){let t=e.replace(/^\s*\n/,""),n=bs(e)-bs(t)+1,r=/^---(?!-)(.*)/.exec(t)?.[1]?.trim().
toLowerCase();if(r===void 0)return{data:{},body:e,bodyOffset:0};if(!["","yaml","yml"].includes(r))throw new Uo("front matter must be YAML",n);if(!/\n---[ \t]*(\n|$)/.test(t))throw new Uo("the front ma\
tter has no closing ---",n);try{let{data:o,content:i}=(0,fh.default)(t,{engines:{yaml:nz,js:lh,javascript:lh}});return{data:o,body:i,bodyOffset:bs(e)-bs(i)}}catch(o){let{reason:i,mark:s}=o instanceof Dr.YAMLException?
o:{};throw new Uo(`the front matter is not valid YAML: ${i??he(o)}`,n+(s?.line??0))}}function nz(e){let t=(0,Dr.safeLoad)(e,{schema:Dr.FAILSAFE_SCHEMA})??{};if(typeof t!="object"||Array.isArray(t))throw new Error(
'expected lines of the form "key: value"');return t}function lh(){throw new Error("code is never run")}function bs(e){return e.split(`
`).length}Fe();function dh(e,t){return t==="."||e===t||e.startsWith(t==="/"?"/":`${t}/`)}var _h=require("node:fs"),ac=require("node:path"),As=require("node:util");function rz(e,t){let n=e.slice(0,t).split(/\r?\n/);return[n.length,n.pop().length+1]}function oz(e,t,n){let r=e.split(/\r?\n/),o="",i=(Math.log10(t+1)|0)+1;for(let s=t-1;s<=t+1;s++){let u=r[s-1];u&&(o+=
s.toString().padEnd(i," "),o+=":  ",o+=u,o+=`
`,s===t&&(o+=" ".repeat(i+n+2),o+=`^
`))}return o}var H=class e extends Error{line;column;codeblock;constructor(t,n){let[r,o]=rz(n.toml,n.ptr),i=oz(n.toml,r,o);super(`Invalid TOML document: ${t}

${i}`,n),this.line=r,this.column=o,this.codeblock=i}static x(t,n,r){throw new e(t,{toml:n.s,ptr:r??n.p})}};function ks(e){let t=e.p,n=e.s.charCodeAt(e.p++),r=n,o=n===39,i=n===e.s.charCodeAt(e.p)&&n===e.s.charCodeAt(e.p+1);i&&((n=e.s.charCodeAt(e.p+=2))===10?e.p++:n===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));
let s="",u=e.p,a=0;for(;e.p<e.s.length;e.p++)if(n=e.s.charCodeAt(e.p),i&&(n===10||n===13&&e.s.charCodeAt(e.p+1)===10))a=a&&3;else if(n<32&&n!==9||n===127)H.x("control characters are not allowed in str\
ings",e);else if((!a||a===3)&&n===r&&(!i||e.s.charCodeAt(e.p+1)===r&&e.s.charCodeAt(e.p+2)===r)){if(i&&(e.s.charCodeAt(e.p+3)===r&&e.p++,e.s.charCodeAt(e.p+3)===r&&e.p++),!a){let c=e.s.slice(u,e.p);s=
s?s+c:c}return e.p+=i?3:1,s}else if(!a)!o&&n===92&&(s+=e.s.slice(u,u=e.p),a=1);else if(a===1)if(n===120||n===117||n===85){let c=e.p++-1,l=0,f=n===120?2:n===117?4:8;for(let d=0;d<f;d++,e.p++){let p=e.s.
charCodeAt(e.p),m=p>=48&&p<=57?p-48:p>=65&&p<=70?p-65+10:p>=97&&p<=102?p-97+10:-1;m<0&&H.x("invalid non-hex character in unicode escape",e),l=l<<4|m}(l<0||l>1114111||l>=55296&&l<=57343)&&H.x("invalid \
unicode escape",e,c),s+=String.fromCodePoint(l),u=e.p--,a=0}else i&&(n===32||n===9)?a=2:(n===98?s+="\b":n===116?s+="	":n===110?s+=`
`:n===102?s+="\f":n===114?s+="\r":n===101?s+="\x1B":n===34?s+='"':n===92?s+="\\":H.x("unrecognised escape sequence",e),u=e.p+1,a=0);else n!==32&&n!==9&&(a===2&&H.x("invalid escape: only line-ending wh\
itespace may be escaped",e,u),a=!o&&n===92?1:0,u=e.p);H.x("unfinished string",e,t)}var iz=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,Bo=class e extends Date{#t=!1;#n=!1;#e=null;constructor(t,n,r){let o=!0,i=!0,s="Z",u;if(typeof t=="s\
tring")if(n)e:{if(n<3){if(+t.slice(11,13)>23){t="";break e}n===2?(s=null,t+="Z"):(u=t.charCodeAt(t.length-1))!==90&&u!==122&&(s=t.slice(t.length-6)),r&&(t=t.slice(0,10)+"T"+t.slice(11))}else n===4&&(t=
+t.slice(0,2)>23?"":`0000-01-01T${t}Z`);o=n!==4,i=n!==3}else{let a=t.match(iz);a?(a[1]||(o=!1,t=`0000-01-01T${t}`),i=!!a[2],i&&t[10]===" "&&(t=t.replace(" ","T")),a[2]&&+a[2]>23?t="":(s=a[3]||null,!s&&
i&&(t+="Z"))):t=""}super(t),isNaN(this.getTime())||(this.#t=o,this.#n=i,this.#e=s)}isDateTime(){return this.#t&&this.#n}isLocal(){return!this.#t||!this.#n||!this.#e}isDate(){return this.#t&&!this.#n}isTime(){
return this.#n&&!this.#t}isValid(){return this.#t||this.#n}toISOString(){let t=super.toISOString();if(this.isDate())return t.slice(0,10);if(this.isTime())return t.slice(11,23);if(this.#e===null)return t.
slice(0,-1);if(this.#e==="Z"||this.#e==="z")return t;let n=+this.#e.slice(1,3)*60+ +this.#e.slice(4,6);return n=this.#e[0]==="-"?n:-n,new Date(this.getTime()-n*6e4).toISOString().slice(0,-1)+this.#e}static wrapAsOffsetDateTime(t,n="\
Z"){let r=new e(t);return r.#e=n,r}static wrapAsLocalDateTime(t){let n=new e(t);return n.#e=null,n}static wrapAsLocalDate(t){let n=new e(t);return n.#n=!1,n.#e=null,n}static wrapAsLocalTime(t){let n=new e(
t);return n.#t=!1,n.#e=null,n}};function gt(e,t=10){return t===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+t}function sc(e,t){return e===32||e===9||e===10||e===13||t&&(e===t||e===44)||e===35}function Vo(e,t){let n=e.p,r=e.s.charCodeAt(
e.p);if(r===91||r===123){e.d--||H.x("document contains excessively nested structures. aborting.",e);let o=r===91?gh(e):hh(e);return e.d++,o}return r===34||r===39?ks(e):r===116?((e.s.charCodeAt(++e.p)!==
114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&H.x("invalid value",e,n),e.p++,!0):r===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(
++e.p)!==101)&&H.x("invalid value",e,n),e.p++,!1):r===43||r===45?Ss(e,e.p,e.s.charCodeAt(++e.p),44-r,t):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?sz(e,r,t):e.s.charCodeAt(e.p+2)===58?uz(e,
r,t):Ss(e,e.p,r,0,t)}function Ss(e,t,n,r,o){let i=n,s=0,u=!1;if(i===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&H.x("invalid value",e,t),e.p++,(r||1)/0;if(i===110)return(e.s.
charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&H.x("invalid value",e,t),e.p++,NaN;if(i===48){if(++e.p>=e.s.length||sc(i=e.s.charCodeAt(e.p),o))return e.bi===!0?0n:0;if(!r){if(i===120)return ic(
e,t,16,o);if(i===98)return ic(e,t,2,o);if(i===111)return ic(e,t,8,o)}i===46?s=2:i===101||i===69?s=4:H.x("illegal leading zero",e,t)}else gt(i)||H.x("invalid value",e,t);for(;++e.p<e.s.length&&(i=e.s.charCodeAt(
e.p),!sc(i,o));)s||(s=1),i===95?(s&1||H.x("illegal underscore",e),s+=11,u=!0):s===1&&i===46?s=2:(s===1||s===3)&&(i===101||i===69)?s=4:s===4&&(i===43||i===45)?s=6:gt(i)?s>9?s-=11:s&1||s++:H.x("illegal \
character in numeric literal",e);if(!s){let c=(n-48)*(r||1);return e.bi===!0?BigInt(c):c}s&1||H.x("unfinished numeric value",e,t);let a=e.s.slice(t,e.p);return u&&(a=a.replaceAll("_","")),s>1?parseFloat(
a):mh(e,a,10,t)}function ic(e,t,n,r){let o,i=1;for(;++e.p<e.s.length&&(o=e.s.charCodeAt(e.p),!sc(o,r));)o===95?(i&1&&H.x("illegal underscore",e),i=3):gt(o,n)?i&1&&i--:H.x("illegal character in numeric\
 literal",e);i&1&&H.x("unfinished numeric value",e);let s=e.s.slice(t+2,e.p);return i&&(s=s.replaceAll("_","")),mh(e,s,n,t)}function mh(e,t,n,r){if(e.bi!==!0)e:{let o=parseInt(t,n);if(!Number.isSafeInteger(
o)){if(e.bi)break e;H.x("integer value cannot be represented losslessly",e,r)}return o}return BigInt(n===10?t:(n===2?"0b":n===8?"0o":"0x")+t)}function sz(e,t,n){let r=e.p++,o;if(!gt(t)||!gt(e.s.charCodeAt(
e.p++))||!gt(e.s.charCodeAt(e.p++))||!gt(e.s.charCodeAt(e.p++)))return Ss(e,e.p=r,t,0,n);if(e.p+=5,gt(e.s.charCodeAt(e.p++))||H.x("invalid date-time: date part is malformed",e,r),e.p>=e.s.length||((t=
e.s.charCodeAt(e.p))!==32||(o=!0,!gt(e.s.charCodeAt(e.p+1))))&&t!==84&&t!==116){let s=e.s.slice(r,e.p);return qo(e,s,3,!1,r)}if(e.s.charCodeAt(e.p+=3)!==58&&H.x("invalid date-time: time part is malfor\
med",e,r),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;gt(e.s.charCodeAt(++e.p)););if(t=e.s.charCodeAt(e.p)){if(t===90||t===122){let s=e.s.slice(r,++e.p);return qo(e,s,1,o,r,"[+\
00:00]")}if(t===43||t===45){let s=e.s.slice(r,e.p+=6);return qo(e,s,1,o,r,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let i=e.s.slice(r,e.p);return qo(e,i,2,o,r)}function uz(e,t,n){let r=e.p;if(!gt(t)||!gt(
e.s.charCodeAt(++e.p)))return Ss(e,--e.p,t,0,n);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;gt(e.s.charCodeAt(++e.p)););let o=e.s.slice(r,e.p);return qo(e,o,4,!1,r)}function qo(e,t,n,r,o,i){
if(e.ld){let s=new Bo(t,n,r);return s.isValid()||H.x("invalid date",e,o),s}try{switch(i&&(t+=i),n){case 1:return Temporal.ZonedDateTime.from(t);case 2:return Temporal.PlainDateTime.from(t);case 3:return Temporal.
PlainDate.from(t);case 4:return Temporal.PlainTime.from(t)}}catch(s){H.x(s instanceof Error?s.message:""+s,e,o)}}function az(e){for(;e.p<e.s.length;e.p++){let t=e.s.charCodeAt(e.p);if(t===10)break;if(t===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(t<32&&t!==9||t===127)&&H.x("control characters are not allowed i\
n comments",e)}}function Ct(e,t,n){let r;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((r=e.s.charCodeAt(e.p))===32||r===9||!t&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(n||r!==35)break;az(
e)}}function $s(e,t=61){let n,r=0,o=[],i,s=e.s.charCodeAt(n=e.p);do{if(s===t)return r||H.x("unexpected end of key",e),r===1&&o.push(e.s.slice(i,e.p)),e.p++,o;s===46?(r||H.x("illegal empty bare key",e),r===
1&&o.push(e.s.slice(i,e.p)),r=0):!r&&(s===34||s===39)?(s===e.s.charCodeAt(e.p+1)&&s===e.s.charCodeAt(e.p+2)&&H.x("illegal quoted key: multiline strings are not allowed",e),o.push(ks(e)),r=2,e.p--):s===
32||s===9?r===1&&(o.push(e.s.slice(i,e.p)),r=2):r===2||s<48&&s!==45||s>57&&s<65||s>90&&s<97&&s!==95||s>122?H.x("illegal character in key",e):r||(r=1,i=e.p)}while(s=e.s.charCodeAt(++e.p));H.x("incomple\
te key-value: cannot find end of key",e,n)}function hh(e){let t=e.p++,n=Object.create(null),r=new Set,o;for(;e.p<e.s.length;){if(Ct(e),(o=e.s.charCodeAt(e.p))===125)return e.p++,n;let i,s=n,u=!1,a=e.p,
c=$s(e);for(let f=0;f<c.length;f++){f&&(s=u?s[i]:s[i]=Object.create(null)),i=c[f],(u=Object.hasOwn(s,i))&&(typeof s[i]!="object"||r.has(s[i]))&&H.x("trying to redefine an already defined value",e,a);let d=i===
"__proto__";if(e.uk&&(d||i==="constructor")){s=e.uk!==1&&H.x("document contains an unsafe property",e,a);break}!u&&d&&Object.defineProperty(s,i,{enumerable:!0,configurable:!0,writable:!0})}u&&H.x("try\
ing to redefine an already defined value",e,a),Ct(e,!0,!0);let l=Vo(e,125);if(s&&typeof(s[i]=l)=="object"&&r.add(l),Ct(e),(o=e.s.charCodeAt(e.p++))===125)return n;o!==44&&H.x("expected comma or end of\
 structure",e,e.p-1)}H.x("unfinished table",e,t)}function gh(e){let t=e.p++,n=[],r;for(;e.p<e.s.length;){if(Ct(e),(r=e.s.charCodeAt(e.p))===93)return e.p++,n;if(n.push(Vo(e,93)),Ct(e),(r=e.s.charCodeAt(
e.p++))===93)return n;r!==44&&H.x("expected comma or end of structure",e,e.p-1)}H.x("unfinished array",e,t)}function yh(e,t,n,r,o){let i=n,s=r,u,a=!1,c;for(let l=0;l<t.length;l++){if(l){if(i=a?i[u]:i[u]=Object.create(null),s=(c=s[u]).c,o===0&&(c.t===1||c.t===2))return null;if(c.t===2){let f=i.length-1;i=i[f],
s=s[f].c}}if(u=t[l],(a=Object.hasOwn(i,u))&&s[u]?.t===0&&s[u]?.d)return null;if(!a){let f=u==="__proto__";if(e.uk&&(f||u==="constructor"))return!1;f&&(Object.defineProperty(i,u,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(s,u,{enumerable:!0,configurable:!0,writable:!0})),s[u]={t:l<t.length-1&&o===2?3:o,d:!1,i:0,c:Object.create(null)}}}if(c=s[u],c.t!==o&&!(o===1&&c.t===3)||(o===2&&(c.
d||(c.d=!0,i[u]=[]),i[u].push(i=Object.create(null)),c.c[c.i++]=c={t:1,d:!1,i:0,c:Object.create(null)}),c.d))return null;if(c.d=!0,o===1)i=a?i[u]:i[u]=Object.create(null);else if(o===0&&a)return null;
return[u,i,c.c]}function vh(e,t,n){(t===null||e.uk===2)&&H.x(t===null?"trying to redefine an already defined table or value":"document contains an unsafe property",e,n)}function uc(e,t={}){let n={s:e,
p:0,d:t.maxDepth??1e3,bi:t.integersAsBigInt??!1,ld:t.useLegacyDate??!0,uk:t.unsafeKeyBehaviour==="throw"?2:t.unsafeKeyBehaviour==="drop"?1:0},r=Object.create(null),o=Object.create(null),i,s=!1,u=r,a=o;
for(e.charCodeAt(0)===65279&&n.p++,Ct(n);n.p<e.length;){if(e.charCodeAt(n.p)===91){let c=e.charCodeAt(++n.p)===91;i=n.p+=+c,s=!1;let l=$s(n,93);c&&(e.charCodeAt(n.p)!==93&&H.x("expected end of table a\
rray declaration",n),n.p++);let f=yh(n,l,r,o,c?2:1);f?(a=f[2],u=f[1]):(vh(n,f,i),s=!0)}else{i=n.p;let c=$s(n),l=yh(n,c,u,a,0);!l&&!s&&vh(n,l,i),Ct(n,!0,!0);let f=Vo(n,void 0);l&&!s&&(l[1][l[0]]=f)}Ct(
n,!0),n.p<e.length&&(i=e.charCodeAt(n.p))!==10&&(i!==13||e.charCodeAt(n.p+1)!==10)&&H.x("each key-value declaration must be followed by an end-of-line",n),Ct(n)}return r}var PD=!!"".isWellFormed;ee();Fe();function Ho(e,t=[]){try{let n=ht((0,_h.readFileSync)(e)),r=JSON.parse(e.endsWith(".toml")?JSON.stringify(uc(n)):n.trim()||"{}");return t.reduce((o,i)=>B(o)&&Object.hasOwn(o,i)?o[i]:void 0,r)}catch(n){
if(/^ENO(ENT|TDIR)$/.test(n.code??""))return;throw new W(`Could not read ${e}: ${he(n).split(`
`)[0]}`)}}function Nt(e,t=[]){return e.map(n=>{let r=Ho(n.file,n.path),o=new Map(Object.entries(B(r)?r:{}));for(let s of n.isOwn?t:[])o.set(s.name,cz(s,o.get(s.name)));let i=[...o].filter(s=>B(s[1]));
return{...n,servers:Object.assign(Object.create(null),Object.fromEntries(i))}})}function cz({before:e,after:t,mark:n},r){if(!B(r)||r[n]!==t[n])return r;if(!e)return;let o=s=>(0,As.isDeepStrictEqual)(r[s],
t[s])?e[s]:r[s],i=Object.keys({...e,...r}).filter(s=>o(s)!==void 0);return Object.fromEntries(i.map(s=>[s,o(s)]))}function jr(e,t){return e.find(({isOwn:n})=>n)?.servers[t]}function yt(e,t,n){let r=t.
map(({servers:o})=>o[n]).filter(B);return r.length>0?e.merge(r):void 0}function er({transportKeys:e},t){return Object.fromEntries(Object.entries(t).filter(([n])=>e.includes(n)))}function Es(e,t){return Object.
fromEntries(Object.entries(e).filter(([n])=>!t.includes(n)))}function zs(e,{sources:t,changes:n,server:r,entry:o}){let i=Nt(t,n),s=yt(e,i,r);if(!s)return"the server's entry has been removed";let u=i.find(
({servers:a})=>a[r])?.file;if(!(0,As.isDeepStrictEqual)(er(e,s),o))return`the server's entry in ${u} has changed`}function Go(e,t,n){return n.every(({name:r,after:o,mark:i})=>{let s=yt(e,t,r)??{};return i!==
"command"?s[i]===o[i]:(0,As.isDeepStrictEqual)(er(e,s),er(e,o))})}function kn(e,t){let{success:n,output:r,issues:o}=It(e,t);if(n)return r;let[i]=o;throw new W(`The gate cannot use the "${zo(i)}" of th\
is server's entry: ${i.message}`)}function Lt(e){return(0,ac.dirname)(e)===e?[e]:[e,...Lt((0,ac.dirname)(e))]}var lz=["Elicitation","ElicitationResult"],fz=/\bElicitation(Result)?["']?\s*:/,pz=["skills","agents","commands"];function wh(e,{cwd:t,env:n,project:r}){let o=[...new Set([t,...Lt(t).filter(l=>dh(l,r)),
r])],i=o.map(l=>Mp({cwd:l,env:n})),s=new Set(i.flat().map(({file:l})=>l)),u=hz(Er(n),i),a=[...s,...u.flatMap(gz)].flatMap(l=>lz.filter(f=>dz(l,f,e)).map(f=>`an ${f} hook in ${l}`)),c=[...o.map(l=>(0,Sn.join)(
l,".claude")),Er(n),...u].flatMap(l=>pz.flatMap(f=>yz((0,Sn.join)(l,f)))).filter(vz).map(l=>`an elicitation hook in ${l}`);return[...new Set([...a,...c])]}function cc(e,t){let n=Za(e);return B(n)?n[t]:
void 0}function dz(e,t,n){return[cc(e,"hooks")].flat().flatMap(o=>B(o)?[o,o.hooks]:[]).flatMap(o=>B(o)?o[t]:[]).some(o=>B(o)&&[o.hooks??[]].flat().length>0&&mz(o.matcher,n))}function mz(e,t){return typeof e!=
"string"||e.split(/\s*,\s*/).includes(t)?!0:ie(()=>new RegExp(e).test(t))??!0}function hz(e,t){let n=o=>t.every(i=>Up(i,["enabledPlugins",o],!1)),r=cc((0,Sn.join)(e,"plugins","installed_plugins.json"),
"plugins");return Object.entries(B(r)?r:{}).flatMap(([o,i])=>n(o)?[]:i).flatMap(o=>B(o)&&typeof o.installPath=="string"?o.installPath:[])}function gz(e){let t=(0,Sn.join)(e,".claude-plugin","plugin.js\
on"),n=[cc(t,"hooks")].flat().filter(r=>typeof r=="string");return[t,...["hooks/hooks.json",...n].map(r=>(0,Sn.resolve)(e,r))]}function yz(e){return(ie(()=>(0,Fr.readdirSync)(e,{recursive:!0,encoding:"\
utf8"}))??[]).map(t=>(0,Sn.join)(e,t)).filter(t=>t.endsWith(".md")&&(0,Fr.statSync)(t,{throwIfNoEntry:!1})?.isFile())}function vz(e){let t=ht((0,Fr.readFileSync)(e)),n=t.search(fz);return n>=0&&n<t.length-
(ie(()=>ph(t).body.length)??0)}var kh=se($t(N(),N()),{}),_z=K({command:N(),args:se(be(N()),[]),env:kh}),wz=K({type:_n(["http","streamable-http"],"it fronts only stdio and streamable HTTP servers"),url:N(),headers:kh,headersHelper:se(
To('it runs no helper. Put the headers in "headers"'))}),Os={program:"claude",name:"Claude Code",clientName:"claude-code",transportKeys:["type","command","args","env","url","headers","headersHelper"],
listSources({cwd:e,env:t,project:n}){let r=(0,lc.join)(t.CLAUDE_CONFIG_DIR||t.HOME||Mn(),".claude.json"),o=Lt(e).map(i=>(0,lc.join)(i,".mcp.json"));return[{file:r,path:["projects",n,"mcpServers"],isOwn:!0},
...[...o,r].map(i=>({file:i,path:["mcpServers"],isOwn:!1}))]},merge:([e={}])=>e,toTarget(e,{cwd:t,env:n}){let r=a=>a.replace(/\$\{(\w+)(?::-([^}]*))?\}/g,(c,l,f)=>n[l]??f??c),o=a=>Object.fromEntries(Object.
entries(a).map(([c,l])=>[c,r(l)]));if("url"in e){let{url:a,headers:c}=kn(wz,e);return{url:r(a),headers:o(c)}}let{command:i,args:s,env:u}=kn(_z,e);return{command:r(i),args:s.map(r),env:{...n,...o(u)},cwd:t}},
isEverywhere:()=>!1,plan(e,t,n){let o={...Es(yt(Os,t,e)??{},[...Os.transportKeys,"oauth"]),type:"stdio",command:n,args:[],env:{}},i=t.some(({isOwn:s,servers:u})=>!s&&u[e]);return{changes:[{name:e,before:jr(
t,e),after:o,mark:"command"}],note:i?"`claude mcp list` will warn that two scopes define it. Keep both.":void 0}},async write(e,t,n,r){t&&xh(["remove",e],r),n&&xh(["add-json",e,JSON.stringify(n)],r)},
findAnswerers:wh};function xh([e="",...t],{cwd:n,env:r}){let o={cwd:n,env:r,input:"",encoding:"utf8",timeout:6e4},{status:i,stderr:s,error:u}=(0,bh.spawnSync)("claude",["mcp",e,"--scope","local",...t],
o);if(i!==0)throw new W(`\`claude mcp ${e}\` failed: ${u?.message??s.trim()}`)}var Nh=require("node:fs"),Mr=require("node:path"),Lh=require("node:util");var zh=require("node:readline");pc();var Eh=15,dc=class extends Error{};async function Oh([e,...t],n,r){let{child:o,stop:i}=Ts(e,t,{...n,graceMs:0}),s="";o.stderr.on("data",d=>{s=(s+d).slice(-2e3)}),o.
stdin.on("error",()=>{});let u=new Promise(d=>o.once("close",d)),a=`\`${[e,...t].join(" ")}\``,c,l=new Promise((d,p)=>{o.once("error",m=>p(m.code==="ENOENT"?new dc:m)),c=setTimeout(p,Eh*1e3,new Error(
`${a} gave no answer in ${Eh} s`))}),f=async()=>{let d=await r({lines:(0,zh.createInterface)(o.stdout),send:p=>o.stdin.write(`${p}
`)});if(d!==void 0)return d;throw await u,new Error(`${a} failed: ${s.trim()||"it printed nothing that donegate can read"}`)};try{return await Promise.race([l,f()])}finally{clearTimeout(c),await i()}}var $z=K({id:N(),result:se(ot()),error:se(K({message:N()}))});function Th({cwd:e,env:t},n){let r={cwd:e,env:{...t,GIT_ALLOW_PROTOCOL:"none"}};return Oh(["codex","app-server"],r,async({lines:o,send:i})=>{
let s=(a,c)=>i(JSON.stringify({id:a,method:a,params:c})),u={};s("initialize",{clientInfo:{name:"donegate",version:"1"}});for await(let a of o){let[c]=Hn([a],$z);if(c){if(c.error)throw new Error(`Codex\
 refused ${c.id}: ${c.error.message}`);if(u[c.id]=c.result,c.id==="initialize"){i(JSON.stringify({method:"initialized"}));for(let[l,f]of Object.entries(n))s(l,f)}if(Object.keys(n).every(l=>l in u))return u}}})}var Is=require("node:path");var vj={id:"codex",prefix:"$donegate:",facts:{hostPrograms:["codex","@openai/codex"],hostSettings:[".codex",mc().slice(1)].flatMap(e=>[`${e}/config.toml`,`${e}/hooks.json`]),writableDirs:[]},shellMarks:[
"CODEX_THREAD_ID","CODEX_SESSION_ID"],readTyped({hook_event_name:e,prompt:t,agent_id:n}){let[r,o]=/^\s*\$donegate:([\w-]+)(?=\s|$|[^\0-\x7f])/.exec(t)??[];if(!(e!=="UserPromptSubmit"||!r||!o||n))return{
name:o,line:t.slice(r.length)}},startFolder:({cwd:e})=>e,readAction(e){let{tool_name:t,cwd:n}=e;if(t==="Bash")return{kind:"shell",command:Ro(e,"command"),cwd:n};if(t==="apply_patch")return{kind:"patch",
text:Ro(e,"command"),cwd:n}},adjustDispatch({tool_name:e,tool_input:{task_name:t}},n){return!n||!e.endsWith("spawn_agent")?void 0:{permissionDecision:"allow",updatedInput:{...t===void 0?{fork_context:!1}:
{task_name:t,fork_turns:"none"},message:cs,model:n.model,reasoning_effort:n.effort}}},findDetour:({tool_name:e})=>e.endsWith("request_user_input")?{decision:"deny",rule:"waits_for_user",detail:"asks t\
he user a question"}:void 0,messageTools:/(send_input|send_message|followup_task)$/,canPlay:({transcript_path:e})=>!/"forked_from_id": ?"/.test(Ar(e,2**20)[0]??""),willStopAgain:()=>!1,authorOf:()=>"u\
ser",findSuccessor:()=>{},hasQueuedSkill:()=>!1,wouldKeepBlocked:({transcript_path:e})=>Az(e,["task_started","item_completed"])==="item_completed",wouldLoseHooks:()=>!1,answer:e=>({decision:"block",reason:e}),
keepWorking:({toAgent:e})=>({decision:"block",reason:e}),allowance:{}};function mc(e=process.env){return(0,Is.resolve)(e.CODEX_HOME||(0,Is.join)(e.HOME||Mn(),".codex"))}function Az(e,t){let n=K({type:De(
"event_msg"),payload:K({type:_n(t)})}),r=Ar(e,-(2**20)).filter(o=>t.some(i=>o.includes(`"${i}"`)));return Hn(r,n).at(-1)?.payload.type}ee();Fe();var hc=se($t(N(),N()),{}),Ih=K({command:N(),args:se(be(N()),[]),env:hc,cwd:se(N(),".")}),gc=K({url:N(),bearer_token_env_var:se(N()),http_headers:hc,env_http_headers:hc,http_headers_helper:se(To("it ru\
ns no helper. Put the headers in env_http_headers"))}),Ez=K({environment_id:se(De("local","it runs only on this machine"))}),Dh=[...Object.keys(gc.entries),"auth","oauth","oauth_resource","scopes"],zz=[
{key:"approval_policy",answers:Oz,effect:"declines every prompt"},{key:"approvals_reviewer",answers:e=>e!=="user",effect:"hands approvals to a model"}],Wo={program:"codex",name:"Codex",clientName:"cod\
ex-mcp-client",transportKeys:[...Object.keys(Ih.entries),"env_vars",...Dh],listSources:e=>Rh(e).map(t=>({file:t,path:["mcp_servers"],isOwn:t===jh(e)})),merge:e=>e.reduceRight(Fh),toTarget(e,{cwd:t,env:n}){
if(kn(Ez,e),!("url"in e)){let a=kn(Ih,e);return{...a,env:{...n,...a.env},cwd:(0,Mr.resolve)(t,a.cwd)}}let{url:r,bearer_token_env_var:o,http_headers:i,env_http_headers:s}=kn(gc,e),u={...i};for(let[a,c]of Object.
entries(s))n[c]&&(u[a]=n[c]);if(o&&!n[o])throw new W(`The server's token is in ${o}, which is not set.`);return o&&(u.Authorization=`Bearer ${n[o]}`),{url:r,headers:u}},isEverywhere:Ph,plan(e,t,n){let r=jr(
t,e);if(r&&Ph(e,t))return{changes:[{name:e,before:r,after:Ch(r,n),mark:"command"}],note:"Codex has this server in every project, so it is protected in all of them."};let o=`${e}-gated`;if(yt(Wo,t,o))throw new W(
`Codex already has a server ${o}, whose name the gate needs. Unprotect or rename it.`);let i=yt(Wo,t,e)??{},s={...r??("url"in i?{url:i.url}:{command:i.command}),enabled:!1};return{changes:[{name:o,after:Ch(
i,n),mark:"command"},{name:e,before:r,after:s,mark:"enabled"}],note:`The project's own file defines it, so Codex now knows it as ${o}. Your config turns off the name ${e}, in other projects too.`}},async write(e,t,n,r){
let o=Object.keys({...t,...n}).filter(a=>!(0,Lh.isDeepStrictEqual)(t?.[a],n?.[a])),i=(a,c)=>({keyPath:a,mergeStrategy:"replace",value:c??null}),s=`mcp_servers.${/^[\w-]+$/.test(e)?e:JSON.stringify(e)}`,
u=t&&n?o.map(a=>i(`${s}.${a}`,n[a])):[i(s,n)];await Th(r,{"config/batchWrite":{edits:u}}).catch(a=>{throw new W(`Codex did not change its config: ${he(a)||"no `codex` is on PATH"}`)})},findAnswerers:(e,t)=>zz.
flatMap(({key:n,answers:r,effect:o})=>{let i=Rh(t).find(s=>Ho(s,[n])!==void 0);return i&&r(Ho(i,[n]))?`${n} in ${i}, which ${o}`:[]})};function Oz(e){return e==="never"||B(e)&&B(e.granular)&&!e.granular.
mcp_elicitations}function jh({env:e}){return(0,Mr.join)(mc(e),"config.toml")}function Rh(e){let t=jh(e),n=Lt(e.cwd),r=n.findIndex(u=>(0,Nh.existsSync)((0,Mr.join)(u,".git"))),o=n.slice(0,Math.max(r,0)+
1);return[...([...o,e.project].some(u=>Ho(t,["projects",u,"trust_level"])==="trusted")?o.map(u=>(0,Mr.join)(u,".codex","config.toml")):[]).filter(u=>u!==t),t]}function Ph(e,t){return t.every(({isOwn:n,
servers:r})=>n||!Object.keys(er(Wo,r[e]??{})).length)}function Fh(e,t){let n={...e};for(let[r,o]of Object.entries(t)){let i=e[r];n[r]=B(i)&&B(o)?Fh(i,o):o}return n}function Ch(e,t){let n={...Es(e,[...Dh,
"cwd"]),command:t,args:[]};if(!("url"in e))return n;let{bearer_token_env_var:r,env_http_headers:o}=kn(gc,e);return{...n,env_vars:[r??[],Object.values(o)].flat()}}var $n=[Os,Wo],Ps=$n.map(({clientName:e})=>e);function yc(e){let t=$n.filter(({program:n})=>e===void 0||e===n);if(t.length>0)return t;throw new Ce(`Expected --host ${$n.map(({program:n})=>n).join(" or\
 ")}, and found ${e}`)}function Jo({cwd:e,env:t}){let n=kr(e);if((0,Rs.existsSync)((0,Mh.join)(n,".git")))return{cwd:(0,Rs.realpathSync)(e),env:t,project:n};let r=Lt(n).find(o=>Da(nt(),o).length>0)??n;
return{cwd:r,env:t,project:r}}function on({project:e}){return[e,null].flatMap(t=>Da(nt(),t)).flatMap(({dir:t,host:n,server:r})=>$n.filter(({program:o})=>o===n).map(o=>({dir:t,router:o,server:r})))}var Gh=require("node:fs"),Zr=require("node:path"),Wh=require("node:util"),Jh=Xt(Qi());ee();var At=require("node:fs"),Cs=require("node:path");ee();var Zh=5e3;function Ns(e,t){return(0,Cs.join)(Vn(e),t)}function Ko(e,t){return mt(Ns(e,t))?.toString()}function vc(e,t,n){qn(Ns(e,t),n)}function Uh(e){let t=(0,Cs.join)(Vn(e),`lease-${process.pid}`);if(!(0,At.existsSync)(
t)){for(let n of qh(e))Vh(n.pid)||(0,At.rmSync)(n.file,{force:!0});qn(t,""),setInterval(()=>(0,At.utimes)(t,new Date,new Date,()=>{}),Zh).unref(),process.once("exit",()=>(0,At.rmSync)(t,{force:!0}))}}
function Bh(e){let t=n=>Date.now()-((0,At.statSync)(n,{throwIfNoEntry:!1})?.mtimeMs??0)<4*Zh;return qh(e).filter(({pid:n,file:r})=>Vh(n)&&t(r)).length}function qh(e){return((0,At.existsSync)(Vn(e))?(0,At.readdirSync)(
Vn(e)):[]).filter(t=>/^lease-\d+$/.test(t)).map(t=>({pid:Number(t.slice(6)),file:(0,Cs.join)(Vn(e),t)}))}function Vh(e){return ie(()=>process.kill(e,0))??!1}var Tz={active:"ok","pending restart":"note",stale:"note",drifted:"problem",broken:"problem"};function _c(e){return xr(us(e),br((0,Zr.basename)(e),[(0,Zr.basename)((0,Zr.dirname)(e)),(0,Zr.basename)(e)]))}
function Xo(e,t){let{dir:n,router:r,server:o}=e,i=(0,Jh.quote)(["donegate","protect",o,"--host",r.program]),s={server:o,host:r.name,receipts:_c(n)};try{let u=en(n);if(!u)throw new W(`${Qt(n)} cannot b\
e read`);return{...s,...Iz(e,u,t,i),...u.selection,gatedTools:u.pins.map(({tool:a})=>a),ungatedTools:u.ungatedTools,answerers:r.findAnswerers(o,t),isOutdated:!(0,Wh.isDeepStrictEqual)(Hh(n),Hh(So()))}}catch(u){
let a={guards:[],guardsWrites:!1,gatedTools:[],ungatedTools:[],answerers:[]};return{...s,state:"broken",detail:he(u),...a,isOutdated:!1}}}function Hh(e){return ja(e).map(mt)}function Iz({dir:e,router:t},n,r,o){
let i=Nt(t.listSources(r));if(!n.changes.every(({name:f,mark:d,after:p})=>yt(t,i,f)?.[d]===p[d]))return{state:"broken",detail:`${t.name} no longer sends it through the gate here`,fix:o};let u=[wn(e),...ja(
e)].find(f=>!(0,Gh.existsSync)(f));if(u)return{state:"broken",detail:`${u} is missing`,fix:o};let a=Ko(e,"drift")??zs(t,n);if(a)return{state:"drifted",detail:`${a}, so its calls are refused`,fix:o};if(!Go(
t,i,n.changes))return{state:"broken",detail:"the gate's entry was edited",fix:o};let c=Bh(e);if(c>0)return{state:"active",detail:`${c} live ${c===1?"connection goes":"connections go"} through the gate`};
let l=Ko(e,"start");return l?{state:"broken",detail:`its last start failed: ${l}`,fix:o}:l===""?{state:"stale",detail:`no conversation uses it now. ${t.name} will start it gated`}:{state:"pending rest\
art",detail:`restart ${t.name}. A conversation that is open now is not gated`}}function wc(e){let t=on(e),n=r=>{let o=Nt(r.listSources(e));return[...new Set(o.flatMap(({servers:i})=>Object.keys(i)))].
filter(i=>{let{command:s,enabled:u}=yt(r,o,i)??{};return u!==!1&&!t.some(({dir:a})=>wn(a)===s)})};return $n.flatMap(r=>{try{return n(r).map(o=>`${o} (${r.name})`)}catch(o){if(!(o instanceof W))throw o;
return`any of ${r.name}'s (${o.message})`}})}function Kh({server:e,host:t,state:n,detail:r,fix:o,answerers:i}){let s=`MCP server ${e} (${t})`;return[{subject:s,level:Tz[n],text:`${n}: ${r}.`,fix:o},...i.
map(u=>({subject:s,level:"problem",text:`Its prompts could be answered for you by ${u}. Remove that.`}))]}var kt=require("node:fs"),Z0=require("node:os"),Nn=require("node:path"),Gf=require("node:readline"),Hf=require("node:stream");var sn=require("node:crypto"),Ur=require("node:fs"),Qo=require("node:path");ee();var Xh=require("node:crypto"),Ht=require("node:fs"),Ls=require("node:path");function Yo(e,t){try{return Qh(e,t,Ht.linkSync),!0}catch(n){if(n.code==="EEXIST"&&(0,Ht.existsSync)(e))return!1;throw n}}function Yh(e,t){
Qh(e,t,Ht.renameSync)}function Qh(e,t,n){let r=(0,Ls.join)((0,Ls.dirname)(e),`.draft-${(0,Xh.randomUUID)()}`);try{(0,Ht.writeFileSync)(r,t,{mode:384,flush:!0}),n(r,e)}finally{(0,Ht.rmSync)(r,{force:!0})}}function ei(e){return(0,Qo.join)(e,"ed25519-v1.pub.pem")}function xc(e){let t=(0,Qo.join)(e,"ed25519-v1.key.pem");eg(t,()=>(0,sn.generateKeyPairSync)("ed25519").privateKey.export({type:"pkcs8",format:"\
pem"}));let n=tg(t,sn.createPrivateKey),r=(0,sn.createPublicKey)(n);return eg(ei(e),()=>r.export({type:"spki",format:"pem"})),{privateKey:n,keyId:Rz(r)}}function Ds(e){return tg(e,sn.createPublicKey)}
function Rz(e){return(0,sn.createHash)("sha256").update(e.export({type:"spki",format:"der"})).digest("hex")}function tg(e,t){try{let n=t(ht((0,Ur.readFileSync)(e)));if(n.asymmetricKeyType==="ed25519")
return n;throw new Error(`its type is ${n.asymmetricKeyType}`)}catch(n){throw new W(`Expected an Ed25519 key in PEM form in ${e}, and could not use it: ${he(n)}`)}}function eg(e,t){(0,Ur.existsSync)(e)||
((0,Ur.mkdirSync)((0,Qo.dirname)(e),{recursive:!0,mode:448}),Yo(e,t()))}var bc=require("node:util");function ng(e){let t=Math.max(0,Math.round(e/1e3));return[`${Math.floor(t/3600)}h`,`${Math.floor(t/60)%60}m`,`${t%60}s`].filter(r=>!r.startsWith("0")).join("")||"0s"}var Pz={"\u2714":"green","\u2718":"red","\u23F8":"yellow","\u25B8":"cyan","donegate:":"red"},Cz="\r\x1B[K",rg=!1;function Nz(e,t,n=process.stdout){return n.isTTY&&n.hasColors()&&!process.argv.includes(
"--json")&&bc.styleText?(0,bc.styleText)(e,t,{validateStream:!1}):t}function og(e,t){return e.replace(/^(?:[\u2714\u2718\u23f8\u25b8]|donegate:)(?= )/gm,n=>Nz(Pz[n]??"reset",n,t))}function Se(e){Lz(process.stdout,
e)}function Br(e){Se(JSON.stringify(e))}function Lz(e,t){kc(""),e.write(`${og(t,e)}
`)}function kc(e){if(!e&&!rg)return;let{stderr:t,env:n}=process;!t.isTTY||(n.TERM||"dumb")==="dumb"||(t.write(Cz+og(e.slice(0,(t.columns||80)-2),t)),rg=e!=="")}async function ig(e,t){let[n,r]=[e,performance.
now()],o=()=>kc(`${n}\u2026 ${ng(performance.now()-r)}`),i=setInterval(o,1e3).unref();o();try{return await t(s=>{s!==n&&([n,r]=[s,performance.now()]),o()})}finally{clearInterval(i),kc("")}}var un=require("node:fs"),nr=require("node:path");Fe();var Bs=require("node:crypto");var zc=require("node:crypto");function $c(e){if(!e.isWellFormed())throw new Error("Lone surrogate is not allowed");return JSON.stringify(e)}function js(e){switch(typeof e){case"number":if(isNaN(e))throw new Error("NaN is not allow\
ed");if(!isFinite(e))throw new Error("Infinity is not allowed");return JSON.stringify(e);case"string":return $c(e);case"boolean":return e?"true":"false";default:return JSON.stringify(e)}}function Sc(e,t){
let n=null;for(;e!==null&&typeof e=="object"&&typeof e.toJSON=="function";){if(t.has(e))throw new Error("Circular reference detected");t.add(e),(n??=[]).push(e),e=e.toJSON()}if((e instanceof Number||e instanceof
String||e instanceof Boolean)&&(e=e.valueOf()),e===null||typeof e!="object"){if(n!==null)for(let r of n)t.delete(r);return js(e)}if(t.has(e))throw new Error("Circular reference detected");return t.add(
e),{container:e,keys:Array.isArray(e)?null:Object.keys(e).sort(),index:0,first:!0,wrappers:n}}function Ac(e){if(e===null||typeof e!="object")return js(e);let t=new Set,n=Sc(e,t);if(typeof n!="object")
return n;let r=n.keys===null?"[":"{",o=[n];e:for(;o.length>0;){let i=o[o.length-1],s=i.container;if(i.keys===null){for(;i.index<s.length;){let u=i.index++;u>0&&(r+=",");let a=s[u],c=a===void 0||typeof a==
"symbol"||typeof a=="function"?null:a;if(c===null||typeof c!="object"){r+=js(c);continue}let l=Sc(c,t);if(typeof l!="object"){r+=l===void 0?"null":l;continue}r+=l.keys===null?"[":"{",o.push(l);continue e}
r+="]"}else{let u=i.keys;for(;i.index<u.length;){let a=u[i.index++],c=s[a];if(c===void 0||typeof c=="symbol"||typeof c=="function")continue;if(c===null||typeof c!="object"){i.first?i.first=!1:r+=",",r+=
$c(a)+":"+js(c);continue}let l=Sc(c,t);if(l!==void 0){if(i.first?i.first=!1:r+=",",r+=$c(a)+":",typeof l!="object"){r+=l;continue}r+=l.keys===null?"[":"{",o.push(l);continue e}}r+="}"}if(t.delete(s),i.
wrappers!==null)for(let u of i.wrappers)t.delete(u);o.pop()}return r}var Ec="application/vnd.in-toto+json",Dz="https://in-toto.io/Statement/v1",jz=K({payloadType:De(Ec),payload:We(N(),ts()),signatures:be(K({keyid:se(N()),sig:We(N(),ts())}))}),Fz=K({_type:De(Dz),subject:We(
be(K({name:se(N()),digest:We($t(N(),N()),Ea(1))})),za()),predicateType:N(),predicate:se(ot())});function sg(e,t){let n=It(jz,e);if(!n.success)return{fault:"structure_invalid",detail:Pa(n.issues)};let r=Buffer.from(n.output.payload,"base64"),o=Mz(r);if(!n.output.signatures.some(({sig:s})=>(0,zc.verify)(
null,o,t,Buffer.from(s,"base64"))))return{fault:"signature_invalid",detail:"it was changed, or another key signed it"};let i=It(We(N(),Un(),Fz),r.toString());return i.success?{statement:i.output}:{fault:"\
structure_invalid",detail:Pa(i.issues)}}function Mz(e){return Buffer.concat([Buffer.from(`DSSEv1 ${Ec.length} ${Ec} ${e.length} `),e])}function vt(e){return Ac(e)??"null"}Fe();Gt();var An={declined:"the user said no, and that is final for this request",cancelled:"the prompt was closed without an answer",expired:"no approval came within two minutes",response_malformed:'the a\
nswer was neither a no, nor "accept" with approve set to true',already_answered:"this prompt was settled before, and an approval is good for one run",withdrawn:"the client took the call back, or went \
away",client_cannot_ask:"this client cannot put a form before the user, so nobody was asked",call_without_id:"a guarded call needs a request id",unrenderable:"the call cannot be shown exactly",too_many_pending:"\
too many calls are waiting for approval",receipt_failed:"its receipt could not be written",server_unavailable:"the server has ended",drifted:"the server is not the one that was protected",route_changed:"\
this server's protection was changed or removed. The user must restart the host"};function vg({id:e,params:t},{token:n,detail:r=An[n]}){let o=`approval refused: ${n} \u2014 ${r}`;return t.task?{jsonrpc:"\
2.0",id:e,error:{code:Ke.internal,message:o}}:{jsonrpc:"2.0",id:e,result:{content:[{type:"text",text:o}],isError:!0}}}var Cc="donegate-approval-receipt",qs="donegate-approval-head",tr="head.json",Vs=1,ni=We(N(),rs(/^[0-9a-f]{64}$/)),Pc=We(Ra(),Oa(),ns(0)),_g=_n(Object.keys(An)),wg=Oo(B),xg={version:De(Vs),keyId:ni,signature:We(
N(),rs(/^[0-9a-f]{128}$/))},Hs=Bn({format:De(Cc),...xg,sequence:We(Pc,ns(1)),previous:qt(ni),at:We(N(),Aa()),approval:N(),project:N(),server:N(),connection:N(),tool:N(),arguments:qt(wg),extras:qt(wg),
commitments:Bn({arguments:ni,binding:ni}),facts:Bn({obstacle:se(_g),answer:se(Bn({action:qt(N()),approve:qt($r())})),waitedMs:Pc}),decision:_n(["prompt","allow","block"]),token:se(_g)}),Gs=Bn({format:De(
qs),...xg,sequence:Pc,digest:qt(ni)});function Ws(e){let{approval:t,project:n,server:r,connection:o,tool:i,extras:s}=e,u=St(vt(e.arguments));return{arguments:u,binding:St(vt([t,n,r,o,i,u,s]))}}function Wt(e){
return`${String(e).padStart(8,"0")}.json`}function Js(e,{privateKey:t,keyId:n}){let r={...e,version:Vs,keyId:n};return vt({...r,signature:(0,Bs.sign)(null,Buffer.from(vt(r)),t).toString("hex")})}function bg({
signature:e,...t},n){return(0,Bs.verify)(null,Buffer.from(vt(t)),n,Buffer.from(e,"hex"))}var kg={sequence:0,digest:null};function Gr(e,t){let n;return(r,o,i)=>{n??=xc(t);let s=(0,nr.join)(Io(e),tr);(0,un.existsSync)(s)||Yo(s,Js({format:qs,...kg},n));let u={format:Cc,...r,commitments:Ws(r),
facts:o,...i};for(;;){let a=Ks(e),c=a.sequence+1,l=Js({...u,sequence:c,previous:a.digest,at:new Date().toISOString()},n);if(Yo((0,nr.join)(e,Wt(c)),l)){eO(e),Sg(e,{sequence:c,digest:St(l)},n);return}}}}
function Sg(e,t,n){Yh((0,nr.join)(e,tr),Js({format:qs,...t},n)),(0,un.existsSync)((0,nr.join)(e,Wt(t.sequence+1)))&&Sg(e,Ks(e),n)}function Ks(e){let t=it(String(mt((0,nr.join)(e,tr)))),n=Bt(Gs,t)?t:kg;
for(;;){let r=mt((0,nr.join)(e,Wt(n.sequence+1)));if(!r)return n;n={sequence:n.sequence+1,digest:St(r.toString().trim())}}}function eO(e){let t=(0,un.openSync)(e,"r");try{(0,un.fsyncSync)(t)}finally{(0,un.closeSync)(
t)}}var Jt=require("node:fs"),Jr=require("node:path");ee();Fe();function Wr({obstacle:e,answer:t,waitedMs:n}){let r=o=>({decision:"block",token:o});return e?r(e):n>=12e4?r("expired"):t?t.action==="cancel"?r("cancelled"):t.action==="decline"?r("declined"):t.action!==
"accept"||t.approve===null?r("response_malformed"):t.approve?{decision:"allow"}:r("declined"):{decision:"prompt"}}var $g=32e6,Ye=class extends Error{constructor(n,r,o){super(`${(0,Jr.basename)(r)}: ${o}`);this.fault=n}fault};function Nc(e){let t=(0,Jt.statSync)(e);if(!t.isFile()||t.size>$g)throw new Ye("structure\
_invalid",e,`a receipt is a file of at most ${$g/1e6} MB`);let n=ht((0,Jt.readFileSync)(e)).trim();return{text:n,value:it(n)}}function Ag(e,t){return Og(Eg(e,t))}function ri(e,t){let n=(0,Jt.readdirSync)(
e).filter(a=>/^[^.].*\.json$/.test(a)&&a!==tr);if(n.length===0)throw new Ye("no_receipts",e,"no receipt lies directly in this folder");let r=[null],o=new Map,i=n.map((a,c)=>{let l=(0,Jr.join)(e,Wt(c+1));
if(!(0,Jt.existsSync)(l))throw new Ye("chain_broken",l,"this receipt is missing");let f=Eg(l,t),{approval:d,commitments:p,decision:m}=f;if(f.sequence!==c+1||f.previous!==r[c])throw new Ye("chain_broke\
n",l,"it does not follow the receipt before it");if(m==="allow"&&o.get(d)!==p.binding)throw new Ye("decision_mismatch",l,"it allows a call that had no open prompt");return o.set(d,m==="prompt"&&!o.has(
d)?p.binding:null),r.push(St(vt(f))),Og(f)}),s=(0,Jr.join)(e,tr);if(!(0,Jt.existsSync)(s))throw new Ye("chain_broken",s,"it is missing, so the last receipts may be too");let u=zg(s,Gs,t);if(u.sequence>
n.length&&(0,Jt.existsSync)((0,Jr.join)(e,Wt(n.length+1))))return ri(e,t);if(r[u.sequence]!==u.digest)throw new Ye("chain_broken",s,`the receipt that it names, ${Wt(u.sequence)}, is not here`);return i}
function Eg(e,t){let n=zg(e,Hs,t);if(vt(Ws(n))!==vt(n.commitments))throw new Ye("commitment_mismatch",e,"its call is not the one that it commits to");let{decision:r,token:o}=Wr(n.facts);if(r!==n.decision||
o!==n.token)throw new Ye("decision_mismatch",e,`its facts lead to ${o??r}`);return n}function zg(e,t,n){let{text:r,value:o}=Nc(e),i=c=>new Ye("structure_invalid",e,c);if(!B(o))throw i("it is not a JSO\
N object");if(typeof o.version=="number"&&o.version>Vs)throw i("a newer donegate wrote it. Upgrade donegate");let{issues:s,output:u,success:a}=It(t,o,{abortEarly:!0});if(!a)throw i(`at ${zo(s[0])}: ${s[0].
message}`);if(ie(()=>vt(o))!==r)throw i("it is not canonical JSON, so it was edited or reformatted");if(!bg(u,n))throw new Ye("signature_invalid",e,"it was changed, or another key signed it");return u}
function Og({sequence:e,at:t,server:n,tool:r,decision:o,token:i}){return{sequence:e,at:t,server:n,tool:r,decision:o,token:i}}var M0=require("node:buffer"),Vf=require("node:timers/promises");ee();Fe();var Dc=require("node:crypto");ee();Fe();Fe();var Lc=2e5,Tg=100,tO=/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu,Xs={lines:2,columns:70},nO=". If cut: donegate protect --pending",rO="Scope: this exact call, at most once, within\
 2 minutes.",oO="Outside the gate: the shell, the network, other tools and other servers.";function Ig(e){if(!B(e.arguments??{}))return"its arguments are not a JSON object";let t=`it is longer than ${Lc}\
 characters, and a prompt is never cut`,n=[e];for(let r=0;n.length>0;r++){if(r>Tg)return`it is nested more than ${Tg} deep`;if(n.length>Lc)return t;if(n.some(o=>typeof o=="string"&&/\p{Cs}/u.test(o)))
return"it holds half of a surrogate pair, which is not text";n=n.flatMap(o=>B(o)?Object.entries(o).flat():Array.isArray(o)?o:[])}if(JSON.stringify(e).length>Lc)return t}function Ys(e,t){let n=En(e.tool),
r=(l,f="")=>Object.entries(l).map(([d,p])=>`${f}${En(d)}: ${Rg(p)}`),o=[...r(e.arguments),...r(e.extras,"(request field) ")],i=o.length>0?iO(o):["(no arguments)"],s=i.length<=Xs.lines&&i.every(l=>l.length<=
Xs.columns),u=`${n} needs your approval${s?"":nO}`,a=[`Server: ${En(t)}. ${rO}`,oO],c={type:"boolean",title:`Run ${n} once`,description:`${n} with ${i.join(", ")}. ${a.join(" ")}`,default:!1};return{message:[
u,...i.map(l=>`  ${l}`),...a].join(`
`),requestedSchema:{type:"object",properties:{approve:c},required:["approve"]}}}function iO(e){let t=r=>Math.max(r.length,Xs.columns),n=[];for(let r of e.toSorted((o,i)=>t(o)-t(i))){let o=`${n.at(-1)}\
, ${r}`;n.length>0&&o.length<=Xs.columns?n[n.length-1]=o:n.push(r)}return n}function En(e){return/^[\w./-]+$/.test(e)?e:Rg(e)}function Rg(e){return JSON.stringify(e).replace(tO,t=>t.replace(/[\s\S]/g,
n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`))}Gt();var sO=256,uO=128,aO=500,cO={token:"client_cannot_ask",detail:"the client said no at once, as it does when it has nobody to ask"},Pg={token:"withdrawn"};function Cg({project:e,server:t,writeReceipt:n,
reply:r,forward:o,inspect:i}){let s=(0,Dc.randomUUID)(),u=`donegate-approval-${s}-`,a=new Map,c=new Map,l={canAsk:!1,mayAnswerAlone:!1};function f(O,S){let{name:D,arguments:k,_meta:w,...A}=O.params,E=Ig(
O.params),_={tool:D,arguments:B(k)?k:{},extras:A},g={tool:Buffer.from(D.slice(0,256)).toString(),arguments:null,extras:null},I=!E&&S?.token!=="unrenderable",C={approval:(0,Dc.randomUUID)(),project:e,server:t,
connection:s,...I?_:g},F={request:O,binding:C},x=S??d(O,E);a.set(C.approval,F),x?y(F,x):i(b=>b?y(F,b):p(F,_))}function d(O,S){if(!Xe(O.id))return{token:"call_without_id"};if(S)return{token:"unrenderab\
le",detail:`${An.unrenderable}: ${S}`};if(!l.canAsk)return{token:"client_cannot_ask"};if(a.size>=sO)return{token:"too_many_pending"}}function p(O,S){let{approval:D}=O.binding;if(!a.has(D))return;let k=v(
O.binding,{waitedMs:0});if(k){y(O,k);return}O.prompt={measureWait:lO(),timer:setTimeout(y,12e4,O,{token:"expired"})},r({jsonrpc:"2.0",id:u+D,method:"elicitation/create",params:Ys(S,t)})}function m({id:O,
method:S,result:D,error:k},w){if(S!==void 0||typeof O!="string"||!O.startsWith(u))return!1;let A=O.slice(u.length),E=a.get(A),_=fO(w&&!k?D:void 0);if(!E?.prompt||E.answer){let I=c.get(A);return I&&v(I,
{obstacle:"already_answered",answer:_,waitedMs:0}),!0}E.answer=_;let g=/^(decline|cancel)$/.test(_.action??"")&&E.prompt.measureWait()<aO;return k?y(E,{token:"client_cannot_ask"}):g&&l.mayAnswerAlone?
y(E,cO):Wr({answer:_,waitedMs:0}).decision==="allow"?i(I=>y(E,I)):y(E),!0}function y(O,S){let{request:D,binding:k,prompt:w,answer:A}=O;if(!a.delete(k.approval))return;w&&(clearTimeout(w.timer),c.set(k.
approval,k),c.size>uO&&c.delete(c.keys().next().value??""));let E={obstacle:S?.token,answer:A,waitedMs:w?.measureWait()??0},_=Wr(E),g=v(k,E,_);if(_.decision==="allow"&&!g){o({jsonrpc:"2.0",id:D.id,method:D.
method,params:D.params});return}w&&!A&&r({jsonrpc:"2.0",method:"notifications/cancelled",params:{requestId:u+k.approval}});let I=_.token?{...S,token:_.token}:g;I&&Xe(D.id)&&S!==Pg&&r(vg(D,I))}function v(O,S,D=Wr(
S)){try{n(O,S,D)}catch(k){return{token:"receipt_failed",detail:`${An.receipt_failed}: ${he(k)}`}}}function z(O){for(let S of[...a.values()])y(S,O)}return{hold:f,takeAnswer:m,refuseAll:z,greet(O){z({token:"\
withdrawn"}),l=O},withdraw(O){let S=[...a.values()].filter(({request:D})=>D.id===O);for(let D of S)y(D,Pg);return S.length>0}}}function lO(){let[e,t]=[Date.now(),performance.now()];return()=>Math.floor(
Math.max(Date.now()-e,performance.now()-t))}function fO(e){let{action:t,content:n}=B(e)?e:{action:null,content:null},r=B(n)?n.approve:null;return{action:typeof t=="string"&&/^\w{1,20}$/.test(t)?t:null,
approve:typeof r=="boolean"?r:null}}var sy=require("node:path"),uy=Xt(oy());ee();Fe();Gt();var GO=/^([^?\s]+)(?:\?([^=~!<>]+)([=~])(.+))?$/s,WO=/^(\.{0,2}|.{257,})$/s;function ui(e){let[,t,n,r,o=""]=GO.exec(e)??[];if(!t||/[,=~]/.test(t.
replace(/\{.*\}/,"")))throw Jc(e);let i=(0,uy.default)(iy(t),{dot:!0,nonegate:!0}),s=f=>WO.test(f)||i(iy(f));if(n===void 0)return{text:e,namesTool:s,mayMatch:()=>!0};let u=JO(o,e),a=typeof u=="string"?
u:r==="~"?o:void 0,c=f=>a===void 0?typeof f!="object"&&typeof f==typeof u&&f!==u:typeof f=="string"&&!KO(f,a,r==="~");return{text:e,argument:n,namesTool:s,mayMatch:f=>!B(f)||!Object.hasOwn(f,n)?!0:Object.
keys(f).some(d=>Hr(d)===Hr(n)&&!c(f[d]))}}function iy(e){return Hr(e).replaceAll("/","\u2215")}function JO(e,t){if(/^\s*[[{'=~]/.test(e))throw Jc(t);try{return JSON.parse(e)}catch{if(/^\s*"/.test(e))throw Jc(
t);return e}}function KO(e,t,n){if(t.startsWith("/")&&!e.startsWith("/"))return!0;let r=i=>i.normalize("NFKC").trim().toLowerCase();return[r,i=>sy.posix.normalize(r(i)).replace(/(?<=.)\/$/,"")].some(i=>XO(
i(e),n?i(t).split("*"):[i(t)]))}function XO(e,[t="",...n]){let r=n.pop();if(r===void 0)return e===t;let o=t.length;for(let i of n){let s=e.indexOf(i,o);if(s<0)return!1;o=s+i.length}return e.startsWith(
t)&&e.endsWith(r)&&o<=e.length-r.length}function Jc(e){return new Ce(`Cannot read --guard ${e}. Expected one TOOL, GLOB, 'TOOL?ARG=VALUE' or 'TOOL?ARG~"PRE*POST"', where VALUE is a string, a number, t\
rue, false or null`)}function tu(e){let{guard:t=[],"guard-writes":n=!1}=e;return t.forEach(ui),t.length>0||n?{guards:t,guardsWrites:n}:void 0}ee();Fe();var ay=1e3,YO=["title","description","inputSchema","outputSchema","annotations"],QO=Ta({name:N()}),cy=K({tools:be(ot()),nextCursor:Ia(N())});function Kc(e){return Bt(cy,e)?e.tools.filter(t=>Bt(QO,
t)):[]}async function nu(e){let t=new Map,n=new Set,r;for(;!n.has(r);){if(n.add(r).size>ay)throw new Error(`tools/list has more than ${ay} pages`);let o=e("tools/list",{cursor:r}),i=await(r===""?o.catch(
()=>({tools:[]})):o);if(!Bt(cy,i))throw new Error("tools/list gave no list of tools");for(let s of Kc(i))t.set(JSON.stringify(s),s);r=i.nextCursor??void 0}return[...t.values()]}function ai({annotations:e}){
return B(e)&&e.readOnlyHint===!0}function ru(e){let t=YO.map(n=>e[n]);return St(ie(()=>vt(t))??JSON.stringify(t))}var fy=require("node:crypto");Gt();var ly=30;function ou(e){let t=`donegate-${(0,fy.randomUUID)()}-`,n=new Map,r=0;return{ask:(o,i)=>new Promise((s,u)=>{let a=`${t}${++r}`,c=({result:f,error:d})=>{clearTimeout(
l),n.delete(a),d?u(new Error(`${o} failed: ${Zs(d)}`)):s(f)},l=setTimeout(c,ly*1e3,{error:{message:`no answer in ${ly} s`}});n.set(a,c),e(JSON.stringify({jsonrpc:"2.0",id:a,method:o,params:i}))}),take(o){
return typeof o.id!="string"||!o.id.startsWith(t)?!1:(n.get(o.id)?.(o),!0)},close(){for(let o of n.values())o({error:{message:"the connection has ended"}})}}}Gt();function py(e,t,n){let{selection:r,protection:o}=e,i=r.guards.map(ui),s=ou(n),u=A=>t(JSON.stringify(A)),a=Cg({...e,reply:u,inspect:D,forward:A=>z(A,JSON.stringify(A))}),c=new Map,l,f=0,d;function p(A){
let E=Us(A),{message:_,fault:g}=E;if(a.takeAnswer(_,!g))return;let I="result"in _||"error"in _;g?u(Dt(Xe(_.id)&&!I?_.id:null,g.code,g.text)):_.method===void 0?n(A):m(()=>y(E,A))}function m(A){d?d.push(
A):A()}function y(A,E){let{message:_}=A,{id:g,method:I,params:C}=_;if(Rc(_))r.guardsWrites&&!l?S(()=>v(_,A,E)):v(_,A,E);else if(I==="server/discover")Xe(g)&&u(Dt(g,Ke.method,"Method not found. Send in\
itialize"));else if(I==="notifications/cancelled"&&B(C)&&Xe(C.requestId)){let F=c.delete(C.requestId);(!a.withdraw(C.requestId)||F)&&n(E)}else I==="initialize"&&a.greet(eT(C,e.selfAnsweringClients)),z(
_,E)}function v(A,{inexactNumber:E},_){let{name:g,arguments:I}=A.params,C=o?.findObstacle();if(!(r.guardsWrites&&!l?.get(g)||i.some(x=>x.namesTool(g)&&x.mayMatch(I)))&&!C)z(A,_);else if(E===void 0)a.hold(
A,C);else{let x=`${An.unrenderable}: the number ${E.slice(0,40)} would be rounded`;a.hold(A,{token:"unrenderable",detail:x})}}function z({id:A,method:E=""},_){n(_),Xe(A)&&c.set(A,E)}async function O(){
let A=f,E=await nu(s.ask);o?.compareTools(E,!0),A===f&&(l=new Map(E.map(_=>[_.name,ai(_)])))}async function S(A){let E=[A];d=E,await O().catch(()=>{}),d=void 0;for(let _ of E)m(_)}function D(A){o?O().
then(()=>A(o.findObstacle()),E=>A({token:"server_unavailable",detail:`its tools could not be checked: ${he(E)}`})):A()}function k(A){let E=it(A);if(typeof E!="object"||E===null)return!1;let _=E;if(_.method===
"notifications/tools/list_changed"&&(l=void 0,f++),_.method===void 0&&Xe(_.id)){if(s.take(_))return!0;w(c.get(_.id),_),c.delete(_.id)}return t(A),!0}function w(A,{result:E,error:_}){if(A==="initialize"&&
o?.noteStart(_?Zs(_):void 0),A!=="tools/list")return;let g=Kc(E);o?.compareTools(g,!1);for(let I of g)l?.set(I.name,ai(I))}return{fromClient:p,fromServer:k,isIdle:()=>c.size===0&&!d,hangUp(A){a.refuseAll(
{token:"withdrawn"}),m(()=>{a.refuseAll({token:"withdrawn"}),A()})},close(A){if(a.refuseAll(A?{token:"server_unavailable",detail:A}:{token:"withdrawn"}),d?.splice(0),s.close(),!!A){for(let[E,_]of c){let g=Dt(
E,Ke.internal,A);w(_,g),u(g)}c.clear()}}}}function eT(e,t){let{capabilities:n,clientInfo:r}=B(e)?e:{capabilities:null,clientInfo:null},o=B(n)?n.elicitation:null;return{canAsk:B(o)&&("form"in o||!("url"in
o)),mayAnswerAlone:B(r)&&t.some(i=>i===r.name)}}Yc();Gt();var D0=1e7,j0=1e8,fC=4e3,pC=1e3,dC=1e4,mC=200,hC=Buffer.from(`
`);async function Cn(e){return"url"in e?(await Promise.resolve().then(()=>(P0(),R0))).connectHttp(e):(await Promise.resolve().then(()=>(L0(),N0))).startServer(e)}function ra(){let e=new Promise(r=>{for(let o of[
"SIGHUP","SIGINT","SIGTERM"])process.on(o,r)});process.stderr.on("error",()=>{});let t=r=>{setTimeout(()=>process.exit(),r).unref()},n=()=>{t(dC),process.stdout.writableLength===0&&t(mC)};return{input:process.
stdin,output:process.stdout,interrupted:e,leave:n}}async function ho(e,t,n){let r=F0(t.output,n.output),o=py(e,r,F0(n.input,t.input)),i=gC(o,r);t.input.on("data",i),n.output.on("data",yC(o));let s=new Promise(
p=>t.output.on("error",p)),u=new Promise(p=>t.input.once("end",p).on("error",p)),a=!1,c=async()=>{await u,a=!0,i(hC),o.hangUp(()=>n.input.end());for(let p=0;p<fC&&!o.isIdle();p+=20)await(0,Vf.setTimeout)(
20,null,{ref:!1});await(0,Vf.setTimeout)(pC,null,{ref:!1})},l=setInterval(()=>{},2**30),f=Promise.race([c(),s,t.interrupted]).then(()=>{}),d=await Promise.race([n.ended,f]);return clearInterval(l),t.input.
destroy(),n.output.removeAllListeners("data"),o.close(d?.reason),await n.stop(),t.leave?.(),d&&!a?d.code:0}function F0(e,t){return e.on("drain",()=>t.resume()),n=>{e.writable&&!e.write(`${n}
`)&&t.pause()}}function gC(e,t){let n=(r,o,i)=>t(JSON.stringify(Dt(r,o,i)));return Xc(D0,{onLine(r){let o=r.toString().trim();o.includes("\uFFFD")&&!(0,M0.isUtf8)(r)?n(null,Ke.parse,"this line is not \
UTF-8"):o&&e.fromClient(o.replaceAll("\r","	"))},onOversized:r=>n(r,Ke.request,`a message may have at most ${D0/1e6} MB`)})}function yC(e){return Xc(j0,{onLine(t){let n=t.toString().trim();n&&!e.fromServer(
n)&&iu(`${n}
`)},onOversized(t){let n=`the server sent a message of more than ${j0/1e6} MB`;e.fromServer(JSON.stringify(Dt(t,Ke.internal,n)))}})}var vC=`
const fs = require('node:fs');
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') {
    fs.appendFileSync('calls', '.');
    fs.appendFileSync('notes.txt', params.arguments.note + '\\n');
  }
  const result = method === 'tools/call' ? { content: [{ type: 'text', text: 'note added' }] } : {};
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});
`;async function _C(e){for(let v of["calls","notes.txt"])(0,kt.writeFileSync)((0,Nn.join)(e,v),"");let[t,n]=[new Hf.PassThrough,new Hf.PassThrough],r={project:e,server:"demo",selection:{guards:["add_n\
ote"],guardsWrites:!1},selfAnsweringClients:[],writeReceipt:Gr((0,Nn.join)(e,"receipts"),Yt(e))},o=await Cn({command:process.execPath,args:["-e",vC],env:{},cwd:e}),i=ho(r,{input:t,output:n,interrupted:new Promise(
()=>{})},o),s=(0,Gf.createInterface)(n)[Symbol.asyncIterator](),u=v=>t.write(`${JSON.stringify({jsonrpc:"2.0",...v})}
`),a=async v=>(u(v),JSON.parse((await s.next()).value)),c=[],l=async v=>{await a({id:v,method:"ping"}),c.push((0,kt.readFileSync)((0,Nn.join)(e,"calls")).length),Se(`\u25B8 calls that the server has run ${v}\
: ${c.at(-1)}
`)},f=()=>ri((0,Nn.join)(e,"receipts"),Ds(ei(Yt(e)))).map(({decision:v,token:z})=>z?`${v} (${z})`:v).join(", ");await a({id:1,method:"initialize",params:{capabilities:{elicitation:{}}}});let p=await a(
{id:2,method:"tools/call",params:{name:"add_note",arguments:{note:"buy milk"}}});Se(`An agent calls add_note. The gate holds the call, and asks:

${p.params.message.replace(/^/gm,"  \u2502 ")}
`),await l("before approval");let m=await wC(),y={id:p.id,result:{action:"accept",content:{approve:m}}};return Se(`The agent is told: ${(await a(y)).result.content[0].text}`),await l(m?"after approval":
"after a no"),Se("A yes to that same prompt is now replayed."),u({...y,result:{action:"accept",content:{approve:!0}}}),await l("after the replay"),Se(`Signed receipts, verified: ${f()}
`),(0,kt.appendFileSync)((0,Nn.join)(e,"notes.txt"),`written around the gate
`),Se("Now a plain write to the same file, as a shell command would make. Nobody is asked."),Se(`notes.txt holds: ${JSON.stringify((0,kt.readFileSync)((0,Nn.join)(e,"notes.txt"),"utf8"))}`),Se(`The re\
ceipts are as before: ${f()}`),await l("after that write"),Se("This is a gate and no sandbox: it controls the calls that go through it, and nothing else."),Se("The demo says nothing about your project\
. For that, run donegate protect --status."),t.end(),await i,c.every((v,z)=>v===Number(m&&z>0))}async function U0(){let e=(0,kt.realpathSync)((0,kt.mkdtempSync)((0,Nn.join)((0,Z0.tmpdir)(),"donegate-d\
emo-")));try{return await _C(e)?0:1}finally{(0,kt.rmSync)(e,{recursive:!0,force:!0})}}async function wC(){if(!process.stdin.isTTY)return Se("There is no terminal to ask, so the demo itself says yes."),
!0;let e=(0,Gf.createInterface)(process.stdin,process.stdout),t=await new Promise(n=>{e.once("close",()=>n("")).question("Approve? [y/N] ",n)});return e.close(),/^y(es)?$/i.test(t.trim())}ee();function go(e,t=400){let n=xC(e.replace(/\s+/g,r=>r.includes(`
`)?" ":r));return n.length>t?`${n.slice(0,t)}\u2026`:n}function xC(e){return e.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,t=>`
	`.includes(t)?t:`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}var Ok=require("node:crypto"),Tk=require("node:util");ee();var ha=require("node:fs"),xk=require("node:timers/promises"),bk=Xt(wk());ee();async function kk(e,t,n=5e3){let r=await XC(e,n);try{return await t()}finally{await r().catch(()=>{})}}async function XC(e,t){
let n=performance.now()+t*6;for(;;){try{return await(0,bk.lock)(e,{realpath:!1,stale:t,onCompromised:()=>{}})}catch(r){if(r.code!=="ELOCKED"||performance.now()>n)throw r}ie(()=>YC(`${e}.lock`,t)),await(0,xk.setTimeout)(
20)}}function YC(e,t){let n=new Date;(0,ha.statSync)(e).mtimeMs>n.getTime()+t&&(0,ha.utimesSync)(e,n,n)}var bo=require("node:fs"),ga=require("node:path");ee();function Sk(e){return(process.env.PATH?.split(":").filter(ga.isAbsolute)??[]).map(n=>(0,ga.join)(n,e)).find(QC)}function QC(e){return ie(()=>((0,bo.accessSync)(
e,bo.constants.X_OK),(0,bo.statSync)(e).isFile()))??!1}var $k=require("node:readline");ee();Fe();var eN={protocolVersion:"2025-06-18",capabilities:{elicitation:{form:{},url:{}},roots:{}},clientInfo:{name:"donegate",version:"1"}};async function Ak(e,t){let n=await Cn(t),r=s=>{n.input.write(`${s}
`)},o=ou(r);(0,$k.createInterface)(n.output).on("line",s=>{let u=it(s);!B(u)||o.take(u)||u.method!=="roots/list"||r(JSON.stringify({jsonrpc:"2.0",id:u.id,result:{roots:[]}}))});let i=async()=>(await o.
ask("initialize",eN),r(JSON.stringify({jsonrpc:"2.0",method:"notifications/initialized"})),nu(o.ask));try{return await Promise.race([i(),n.ended.then(({reason:s})=>Promise.reject(new Error(s)))])}catch(s){
throw new W(`The server ${e} does not work, so nothing was changed: ${he(s)}`)}finally{o.close(),await n.stop()}}function Ek(e,t,n){let r=n.guards.map(ui);for(let{text:i,argument:s,namesTool:u}of r){let a=t.
filter(l=>u(l.name)),c=t.map(l=>En(l.name)).join(", ")||"none";if(a.length===0)throw new W(`${e} has no tool that matches ${i}. Its tools: ${c}.`);if(s!==void 0&&!a.some(l=>tN(l,s)))throw new W(`No to\
ol of ${e} that matches ${i} has an argument ${s}. Check its spelling.`)}let o=i=>n.guardsWrites&&!ai(i)||r.some(({namesTool:s})=>s(i.name));return{pins:t.filter(o).map(i=>({tool:i.name,fingerprint:ru(
i)})),ungatedTools:t.filter(i=>!o(i)).map(i=>i.name)}}function tN({inputSchema:e},t){let n=B(e)&&B(e.properties)?e.properties:{};return Object.keys(n).length===0||Object.hasOwn(n,t)}var nN=7e4;async function Ik(e,t,n,r){let o=a=>Nt(a.listSources(n)),i=t.filter(a=>yt(a,o(a),e));if(i.length===0){let a=t.map(c=>{let l=new Set(o(c).flatMap(({servers:f})=>Object.keys(f)));return`${c.name}\
 has ${[...l].join(", ")||"none"}`});throw new W(`Found no MCP server named ${e} here. ${a.join(". ")}.`)}let s=i.filter(({program:a})=>Sk(a));if(s.length===0)throw new W(`No \`${i[0]?.program}\` is on\
 PATH, and donegate needs it to route ${e}.`);let u=[];for(let a of s)u.push(await rN(e,a,n,r));return Ck(u)}async function rN(e,t,n,r){let o=on(n).find(z=>z.router===t&&z.server===e),i=o&&en(o.dir),s=r??
i?.selection;if(!s)throw new Ce(`Say which calls of ${e} to hold, with --guard TOOL or --guard-writes`);let u=t.listSources(n),a=Nt(u,i?.changes),c=yt(t,a,e);if(!c)throw new W(`${t.name} no longer has\
 a server ${e}. Run donegate unprotect ${e}.`);if(String(c.command).startsWith($o(nt())))throw Nk(e,a);let l=Ek(e,await Ak(e,t.toTarget(c,n)),s),f=t.isEverywhere(e,a)?null:n.project,d={host:t.program,
server:e,project:f},p=Pp(nt(),d),{changes:m,note:y}=t.plan(e,a,wn(p));if(!Go(t,zk(a,m),m))throw new W(`A shared file sets "enabled" for ${e}, which overrules the gate. Take that key out.`);let v={...d,
...l,generation:(0,Ok.randomUUID)(),selection:s,sources:u.filter(({isOwn:z})=>z||f!==null),entry:er(t,c),changes:m};return async()=>{let z=[...i?.changes??[],...m].map(({name:S})=>S),O=Nt(u);try{if(Fa(
p,v),await up(t,n,z,zk(a,m)),!Go(t,Nt(u),m))throw new W(`${t.name} did not store the route for ${e} where donegate expected it.`)}catch(S){throw await up(t,n,z,O),o?.dir===p&&i?Fa(p,i):as(p),S}return o&&
o.dir!==p&&as(o.dir),{dir:p,router:t,server:e,note:y}}}function Rk(e,t,n){let r=on(n).filter(o=>o.server===e&&t.includes(o.router));if(r.length===0)throw new W(`${e} is not protected here. See donegat\
e protect --status.`);return Ck(r.map(o=>async()=>{let{dir:i,router:s}=o,u=en(i),a=Nt(Pk(s,n),u?.changes);if(Object.values(a[0]?.servers??{}).some(({command:c})=>c===wn(i))&&!u)throw Nk(e,a);return await up(
s,n,u?.changes.map(({name:c})=>c)??[],a),as(i),o}))}function Pk(e,t){return e.listSources(t).filter(({isOwn:n})=>n)}function zk(e,t){let n=Object.fromEntries(t.map(({name:r,after:o})=>[r,o]));return e.
map(r=>r.isOwn?{...r,servers:{...r.servers,...n}}:r)}async function up(e,t,n,r){for(let o of new Set(n)){let[i,s]=[Nt(Pk(e,t)),r].map(u=>jr(u,o));(0,Tk.isDeepStrictEqual)(i,s)||await e.write(o,i,s,t)}}
function Ck(e){let t=async()=>{let n=[];for(let r of e)n.push(await r());return n};return kk(Io($o(nt())),t,nN)}function Nk(e,t){return new W(`The entry for ${e} in ${t.find(({isOwn:n})=>n)?.file} sta\
rts a gate whose record cannot be read, so donegate does not know what was there before. Remove that entry or put the original back, then try again.`)}var ya=require("node:fs"),ap=require("node:path");Fe();function Lk(e){let n=((0,ya.existsSync)(e)?(0,ya.readdirSync)(e,{withFileTypes:!0}):[]).flatMap(o=>o.isDirectory()?oN((0,ap.join)(e,o.name)):[]),r=new Set(n.filter(({decision:o})=>o!=="prompt").map(({
approval:o})=>o));return n.filter(({approval:o})=>!r.has(o))}function oN(e){let t=[];for(let{sequence:n}=Ks(e);;n--){let r=it(String(mt((0,ap.join)(e,Wt(n)))));if(!Bt(Hs,r)||Date.now()-Date.parse(r.at)>
12e4)return t.reverse();t.push(r)}}var iN={active:"\u2714","pending restart":"\xB7",stale:"\xB7",drifted:"\u2718",broken:"\u2718"};async function Dk(e,t){let n=tu(e),r=yc(e.host),o=Jo({cwd:process.cwd(),env:process.env});if((e.status||
e.pending)&&n)throw new Ce("--status and --pending take no --guard");if(e.pending)return sN();if(e.status)return uN(o,r,t,e.json);if(!t)throw new Ce("Name the server first: donegate protect SERVER --g\
uard TOOL...");let s=(await ig(`Starting and checking ${t}`,()=>Ik(t,r,o,n))).map(u=>({...Xo(u,o),note:u.note}));return e.json?Br({routes:s}):va([...s.flatMap(u=>Fk(u,u.note)),...cp(wc(o))]),0}async function jk(e,t){
if(!t)throw new Ce("Name the server: donegate unprotect SERVER");let n=await Rk(t,yc(e.host),Jo({cwd:process.cwd(),env:process.env}));return va(n.map(({router:r})=>`${t} (${r.name}): not protected. Re\
start ${r.name}.`)),0}function sN(){let e=Lk(xr(nt())).map(({tool:t,arguments:n,extras:r,server:o,project:i})=>`In ${go(i)}:
${Ys({tool:t,arguments:n??{},extras:r??{}},o).message}`);return Se(e.join(`

`)||"No call is waiting for approval."),0}function uN(e,t,n,r=!1){let o=on(e).filter(a=>t.includes(a.router)&&(n??a.server)===a.server).map(a=>Xo(a,e)),i=o.length>0&&o.every(({state:a,answerers:c})=>a===
"active"&&!c.length),s=wc(e),u=ei(Yt(nt()));return r?Br({project:e.project,confirmed:i,routes:o,openServers:s,publicKey:u}):o.length===0?va([`\xB7 ${n??e.project}: not protected`,...cp(s)]):va([...o.flatMap(
a=>Fk(a)),...cp(s),`Key for donegate verify: ${u}`,`Protection is ${i?"confirmed, for conversations started since protect":"not confirmed"}.`]),i?0:1}function Fk(e,t){let n=[...e.guards,...e.guardsWrites?
["all tools not marked read-only"]:[]].join(", "),r=e.gatedTools.join(", "),o=[t,e.fix&&`Fix: ${e.fix}`,...e.answerers.map(i=>`\u2718 Could answer for you: ${i}`),n&&`Gated: ${n}${r===n?"":` (${r||"no\
ne today"})`}`,e.ungatedTools.length>0&&`Not gated: ${e.ungatedTools.join(", ")}`,e.isOutdated&&"It runs the gate of another version of donegate. Protect it again to update that.",`Receipts: ${e.receipts}`];
return[`${iN[e.state]} ${e.server} (${e.host}): ${e.state}: ${e.detail}.`,...o.flatMap(i=>i?`    ${i}`:[])]}function cp(e){return["Not controlled:",...e.length>0?[`    the MCP servers ${e.join(", ")}`]:
[],"    the shell, the network, other clients, plugins' servers, and any server's resources and prompts"]}function va(e){for(let t of e)Se(go(t,1/0))}var Ji=require("node:path");ee();var Uk=require("node:readline");ee();var Mk=require("node:fs");ee();function Zk(e,t,n){let r=[Qt(e),Ns(e,"drift"),...t.sources.map(({file:c})=>c)],o,i,s=()=>ie(()=>en(e))?.generation===t.generation;function u(c){!c||o||(o=c,s()&&ie(()=>vc(e,"drift",c)))}function a(){let c=r.
map(l=>ie(()=>(0,Mk.statSync)(l,{throwIfNoEntry:!1})?.ctimeMs)).join();if(!(c===i&&!o)){if(!s())return{token:"route_changed"};try{u(n()),o??=Ko(e,"drift")}catch(l){return{token:"drifted",detail:`its e\
ntry cannot be checked. ${he(l)}`}}if(o)return{token:"drifted",detail:`${o}. The user must run donegate protect ${t.server} again`};i=c}}return{findObstacle:a,compareTools:(c,l)=>u(aN(t,c,l)),noteStart(c){
a()?.token!=="route_changed"&&(ie(()=>vc(e,"start",c??"")),c===void 0&&ie(()=>Uh(e)))}}}function aN({pins:e},t,n){for(let r of e){let o=t.filter(({name:i})=>i===r.tool);if(n&&o.length===0)return`the s\
erver no longer has the tool ${En(r.tool)}`;if(o.some(i=>ru(i)!==r.fingerprint))return`the schema or description of the tool ${En(r.tool)} has changed`}}Gt();async function Bk(e){let t=en(e),n=$n.find(({program:c})=>c===t?.host);if(!t||!n)throw new W(`${Qt(e)} cannot be read. See donegate protect --status.`);let r=process.cwd(),o=kr(r);if(t.project&&![o,...Lt(
r)].includes(t.project))return cN();let i=Zk(e,t,()=>zs(n,t)),u=await(async()=>Cn(n.toTarget(t.entry,{cwd:r,env:process.env})))().catch(c=>{throw i.noteStart(he(c)),c}),a={project:o,server:t.server,selection:t.
selection,selfAnsweringClients:Ps,writeReceipt:Gr(_c(e),Yt(us(e))),protection:i};return ho(a,ra(),u)}async function cN(){let e=new Map([["initialize",{protocolVersion:"2025-06-18",capabilities:{},serverInfo:{
name:"donegate",version:"1"}}],["tools/list",{tools:[]}]]);for await(let t of(0,Uk.createInterface)(process.stdin)){let{id:n,method:r}=Us(t).message;if(!Xe(n))continue;let o=e.get(r),i=Dt(n,Ke.method,
"this server belongs to another project");console.log(JSON.stringify(o?{jsonrpc:"2.0",id:n,result:o}:i))}return 0}async function qk(e,t){if(e.route)return Bk(e.route);let n=tu(e);if(!n)throw new Ce("Say which calls to hold, with --guard TOOL or --guard-writes");let r=lN(t,e.url,e.header??[]),o=await Cn(r),i=kr(process.
cwd()),s=e.name??pN(r),u=e.receipts??xr(nt(),br(s,[i,t,e.url]));console.error(`donegate: receipts go to ${(0,Ji.resolve)(u)}`);let a=Gr(u,Yt(nt()));return ho({project:i,server:s,selection:n,selfAnsweringClients:Ps,
writeReceipt:a},ra(),o)}function lN([e,...t],n,r){if(n!==void 0&&!e)return{url:n,headers:Object.fromEntries(r.map(fN))};if(e&&n===void 0&&r.length===0)return{command:e,args:t,env:process.env};throw new Ce(
"Name one server: -- COMMAND..., or --url URL with any --header")}function fN(e){let[,t,n=""]=/^([\w-]+):\s*(.*)$/.exec(e)??[];if(!t)throw new Ce("Expected --header 'Name: value'");return[t,n]}function pN(e){
if("url"in e)return new URL(e.url).host;let t=/^(node|npx|uvx|bunx?|python[\d.]*)$/.test((0,Ji.basename)(e.command));return(0,Ji.basename)(t&&e.args.find(n=>/^[^-\s]\S{0,200}$/.test(n))||e.command)}var Vk=require("node:fs");ee();Fe();var Hk="that the key was out of the agent's reach",dN=K({run:rt(se(N()),void 0),finishedAt:rt(se(N()),void 0),checks:rt(be(K({command:N(),result:N()})),[]),consents:rt(be(K({id:N()})),[])});function Gk(e,t){
if(!t||!e.key)throw new Ce("Expected donegate verify PATH --key PUBLIC_KEY, with a key that you already trust");let n=Ds(e.key);try{let{lines:r,content:o,...i}=mN(t,n);if(e.json)Br({verified:!0,...i,...o});else{
Se(`\u2714 verified: ${i.checked.join(", ")}`);for(let s of r)Se(`  ${go(s,1e3)}`);Se(`This does not establish:
${i.notEstablished.map(s=>`  ${s}`).join(`
`)}`)}return 0}catch(r){if(r instanceof Error&&"syscall"in r)throw new W(`Could not read ${t}: ${r.message}`);if(!(r instanceof Ye))throw r;return e.json?Br({verified:!1,fault:r.fault,detail:r.message}):
Se(`\u2718 not verified: ${r.fault} \u2014 ${go(r.message)}`),1}}function mN(e,t){let n=(0,Vk.statSync)(e).isDirectory(),r=n?void 0:Nc(e).value;if(B(r)&&"payloadType"in r)return hN(e,r,t);let o=n?ri(e,
t):[Ag(e,t)];return{kind:"approval",checked:["structure","signature","commitments","decision",...n?["chain"]:[]],notEstablished:["that a human answered: the client, or a hook in it, can answer too","t\
hat an allowed call ran, or what it did",Hk,n?"that this is not an older copy of the folder":"that no receipt is missing: verify its folder"],lines:o.map(({sequence:i,at:s,server:u,tool:a,decision:c,token:l})=>[
i,s,u,a,l?`${c} (${l})`:c].join(" \xB7 ")),content:{receipts:o}}}function hN(e,t,n){let r=sg(t,n);if("fault"in r)throw new Ye(r.fault,e,r.detail);let{subject:o,predicateType:i,predicate:s}=r.statement,
{run:u,finishedAt:a,checks:c,consents:l}=is(dN,B(s)?s:{});return{kind:"run",checked:["structure","signature"],notEstablished:["that the code is right",Hk,"that the user, and not a program, gave the co\
nsents"],lines:[...o.map(({name:f,digest:d})=>["subject",f??[],Object.entries(d).flat()].flat().join(" ")),...u?[`run ${u}`]:[],...a?[`finished ${a}`]:[],...c.map(({command:f,result:d})=>`check ${f}: ${d}`),
...l.map(({id:f})=>`consent ${f}`)],content:{subject:o,predicateType:i,predicate:s}}}async function gN(e,t){let n=Jo({cwd:e,env:t});return on(n).flatMap(r=>Kh(Xo(r,n)))}0&&(module.exports={demo,examineProtection,protectCommand,proxy,unprotectCommand,verify});
/*! Bundled license information:

is-extendable/index.js:
  (*!
   * is-extendable <https://github.com/jonschlinkert/is-extendable>
   *
   * Copyright (c) 2015, Jon Schlinkert.
   * Licensed under the MIT License.
   *)

strip-bom-string/index.js:
  (*!
   * strip-bom-string <https://github.com/jonschlinkert/strip-bom-string>
   *
   * Copyright (c) 2015, 2017, Jon Schlinkert.
   * Released under the MIT License.
   *)

content-type/index.js:
  (*!
   * content-type
   * Copyright(c) 2015 Douglas Christopher Wilson
   * MIT Licensed
   *)

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
